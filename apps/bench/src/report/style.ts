import { html } from './markup';

export const STYLE = html`<style>
:root {
  color-scheme: light dark;
  --page: #f7f6f2; --card: #fff; --ink: #1c2330; --soft: #5a6475; --rule: #e3e2dc;
  --met: #17714a; --missed: #b3261e;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #12151c; --card: #1b202a; --ink: #e8ebf1; --soft: #a0aabb; --rule: #2f3644;
    --met: #62d29b; --missed: #ff8f85;
  }
}
* { box-sizing: border-box; }
body {
  max-width: 1120px; margin: 0 auto; padding: 40px 20px 80px;
  background: var(--page); color: var(--ink); font: 15px/1.55 system-ui, sans-serif;
}
h1 { margin: 0 0 16px; font-size: 32px; line-height: 1.2; letter-spacing: -0.02em; }
h2 { margin: 52px 0 8px; font-size: 22px; line-height: 1.3; letter-spacing: -0.01em; }
h2 small { margin-left: 6px; color: var(--soft); font-size: 13px; font-weight: 400; white-space: nowrap; }
p { max-width: 84ch; margin: 12px 0; color: var(--soft); }
a { color: inherit; text-decoration-color: var(--rule); text-underline-offset: 3px; }
dl { display: grid; grid-template-columns: auto 1fr; gap: 2px 20px; margin: 0; font-size: 14px; }
dt { color: var(--soft); }
dd { margin: 0; overflow-wrap: anywhere; }
nav { display: flex; flex-wrap: wrap; gap: 8px; margin-top: 24px; font-size: 13px; }
nav a { padding: 4px 12px; border: 1px solid var(--rule); border-radius: 99px; text-decoration: none; }
nav a:hover { background: var(--card); }

figure {
  min-width: 0; margin: 16px 0; padding: 14px 18px;
  border: 1px solid var(--rule); border-radius: 10px; background: var(--card);
}
figcaption { margin-bottom: 6px; font-weight: 600; }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums; }
th, td { padding: 6px 0 6px 18px; text-align: right; }
td { border-top: 1px solid var(--rule); white-space: nowrap; }
th { color: var(--soft); font-weight: 500; vertical-align: bottom; }
th:first-child, td:first-child { padding-left: 0; text-align: left; }
.targets th, .targets td { text-align: left; white-space: normal; vertical-align: top; }
.targets td:first-child { width: 76px; white-space: nowrap; }
.met { color: var(--met); font-weight: 600; }
.missed { color: var(--missed); font-weight: 600; }
@media (max-width: 560px) {
  body { padding: 24px 12px; }
  figure { padding: 12px; }
  table { font-size: 13px; }
  th, td { padding-left: 10px; }
}

.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 420px), 1fr)); gap: 16px; margin: 16px 0; }
.charts figure { margin: 0; }
svg { display: block; width: 100%; }
svg text { fill: var(--soft); font-size: 12px; }
.bars text { font-size: 10px; }
.rule { stroke: var(--rule); }
.axis { stroke: var(--soft); }
polyline { fill: none; stroke: var(--colour); stroke-width: 2; stroke-linejoin: round; }
circle, .bars path { fill: var(--colour); }
.dashed polyline { stroke-dasharray: 6 4; }
.dots circle { fill-opacity: 0.7; }
.legend { display: flex; flex-wrap: wrap; justify-content: center; gap: 2px 16px; margin: 4px 0 0; padding: 0; font-size: 13px; }
.legend li { display: flex; align-items: center; gap: 6px; }
.legend i { width: 10px; height: 10px; border-radius: 50%; background: var(--colour); }
.legend i.dashed { width: 16px; height: 0; border-top: 2px dashed var(--colour); border-radius: 0; background: none; }
.series-0 { --colour: #2f7bdc; } .series-1 { --colour: #e8832a; }
.series-2 { --colour: #1fa382; } .series-3 { --colour: #cf4f8e; }
.series-4 { --colour: #8b68d9; } .series-5 { --colour: #8791a1; }
.series-6 { --colour: #b59a10; } .series-7 { --colour: #3fb5d6; }
</style>`;
