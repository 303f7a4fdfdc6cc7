import { THEMES } from '@arrow-exodus/board/svg';

const { text, line, plate, floor, danger, warning, safe, focus } = THEMES.light;

/** The page takes the board's colours, so that a red in a picture is the red of its words. */
export const STYLE = `
:root { color-scheme: light; --rule: 1px solid ${line}; --faint: #565b80 }
* { box-sizing: border-box }
body { max-width: 76rem; margin: auto; padding: 1.5rem clamp(.75rem, 3vw, 2rem) 4rem;
  font: 1rem/1.5 system-ui, sans-serif; color: ${text}; background: #fff; overflow-wrap: anywhere }
h1 { margin: 0 0 1rem; font-size: clamp(1.5rem, 5vw, 2.2rem); line-height: 1.2 }
h2 { margin: 2.5rem 0 .5rem; padding-top: 1rem; border-top: 2px solid ${text} }
h3 { margin: 1.5rem 0 .25rem }
h4 { margin: 0 0 .5rem }
h4 small { display: block }
p { max-width: 48rem; margin: .25rem 0 .75rem }
a { color: inherit }
a:has(.number) { text-decoration: none }
a:has(.number) bdi { text-decoration: underline }
small, .aside, .number { font-size: .85rem; font-weight: 400; color: var(--faint) }
button, input, select { font: inherit; color: inherit }
summary { padding: .6rem 0; font-weight: 600; cursor: pointer }

nav { display: grid; grid-template-columns: repeat(auto-fit, minmax(6.5rem, 1fr)); gap: .5rem }
nav > * { padding: .6rem .75rem; border: var(--rule); border-radius: .6rem; line-height: 1.25;
  text-decoration: none; overflow-wrap: normal }
nav b { display: block; font-size: 1.8rem }
nav .none b, .fine { color: ${safe} }
nav :is(.unsolvable, .overLimit, .losable, .unread), .tag:is(.unsolvable, .overLimit, .losable) {
  color: ${danger}; background: #fdeef0; border-color: currentColor }
nav :is(.undecided, .duplicate, .warning, .curve), .tag {
  color: ${warning}; background: #fff6e0; border-color: currentColor }

.chips { display: flex; flex-wrap: wrap; gap: .3rem; margin: 0 0 1rem; padding: 0; list-style: none }
.chips a { display: block; padding: .15rem .55rem; border: var(--rule); border-radius: 1rem; font-size: .9rem }
.chips a bdi { text-decoration: none }
.cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(16rem, 100%), 1fr)); gap: 1rem }
.cards:is(.losable, .decoys) { grid-template-columns: 100% }
article { padding: .75rem; border: var(--rule); border-radius: .6rem; scroll-margin: 1rem }
article:target { outline: 3px solid ${focus} }
article > p:last-child { max-width: none; margin: .5rem 0 0 }
.frames { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr)); gap: 1rem }
.pair { display: grid; grid-template-columns: 1fr 1fr; gap: .5rem }
article summary { padding: .3rem 0; font-weight: 400 }
figure { margin: 0 }
figcaption { margin-top: .3rem; font-size: .95rem }
.picture { display: block; width: 100%; aspect-ratio: 1; padding: 0; border: 0; border-radius: .4rem;
  overflow: hidden; background: ${plate}; cursor: zoom-in }
.picture img { display: block; width: 100%; aspect-ratio: 1; object-fit: contain }
.picture img:not([src]) { opacity: 0 }

.chart { height: clamp(14rem, 30vw, 20rem); padding: 1rem .75rem 1.75rem 2.5rem }
.chart > svg { width: 100%; height: 100% }
.chart svg { overflow: visible }
.chart line { stroke: ${plate} }
.chart path { fill: none; stroke: ${focus}; stroke-opacity: .45; vector-effect: non-scaling-stroke }
.chart :is(.trend, .target) { stroke: ${text}; stroke-opacity: 1; stroke-width: 2; stroke-linejoin: round }
.chart path.target { stroke: #e07000; stroke-width: 3 }
.chart svg svg { pointer-events: none }
.chart circle.predicted { fill: #fff; stroke: ${warning}; stroke-width: 1.5 }
.chart circle { fill: ${focus}; stroke: transparent; stroke-width: 6 }
.chart text { font-size: .8rem; fill: var(--faint); text-anchor: middle; dominant-baseline: central }
.chart .y { text-anchor: end }
.chart :is(.up, .down) { font-size: 1rem; fill: currentColor; stroke: #fff; stroke-width: 3; paint-order: stroke }
.up { color: ${danger} }
.down { color: ${warning} }
.axis { max-width: none; text-align: center }
.jumps { margin: 0; padding: 0; list-style: none }
.jumps li { padding: .15rem 0 }

.tools { display: none; flex-wrap: wrap; gap: .5rem; align-items: center; margin-bottom: .75rem }
.live .tools { display: flex }
.tools :is(input, select), #close { min-height: 2.5rem; padding: 0 .6rem; border: 1px solid var(--faint);
  border-radius: .4rem; background: #fff }
.tools input { flex: 1 1 8rem; min-width: 0; max-width: 20rem }
.scroller { max-height: 85vh; overflow: auto; border: var(--rule); border-radius: .6rem }
table { width: 100%; border-spacing: 0; font-variant-numeric: tabular-nums; overflow-wrap: normal }
th, td { padding: .3rem .5rem; border-bottom: var(--rule); line-height: 1.25; text-align: right }
table small { display: block; font-size: .75rem }
td small { white-space: nowrap }
#levels tr { scroll-margin-top: 4rem }
#levels tr > :nth-child(-n+3), .fits th:first-child { text-align: left }
#levels tbody th { min-width: min(11rem, 30vw); max-width: 16rem; font-size: .9rem; overflow-wrap: anywhere }
#levels td:first-child { position: sticky; left: 0; width: 5.5rem; background: #fff }
#levels .picture { width: clamp(4.5rem, 9vw, 7rem) }
#levels thead th { position: sticky; top: 0; z-index: 1; padding: 0; background: ${floor}; vertical-align: bottom }
#levels thead th:first-child { left: 0; z-index: 2 }
#levels tr:target > * { background: #e8f0ff }
thead button { width: 100%; padding: .6rem .5rem; border: 0; background: none; font-size: .85rem;
  text-align: inherit; cursor: pointer }
.live thead button::after { content: '\\a0↕'; color: var(--faint); font-weight: 400 }
.live [aria-sort=ascending] button::after { content: '\\a0↑'; color: ${focus} }
.live [aria-sort=descending] button::after { content: '\\a0↓'; color: ${focus} }
.tag { display: block; width: max-content; max-width: 9rem; margin: .15rem 0; padding: .25rem .45rem; border: 1px solid;
  border-radius: .4rem; font-size: .8rem; text-decoration: none }
dl { display: grid; grid-template-columns: max-content 1fr; gap: .2rem 1rem; font-size: .9rem }
dt { font-weight: 600 }
dd { margin: 0 }

.fits td { white-space: nowrap }
.fits tr.baseline > * { background: ${floor} }
.fits { max-width: 48rem; margin-bottom: .75rem }
.fits td:last-child { width: 35%; padding-block: 0 }
.fits div { display: grid; grid-template-columns: 1fr auto 1fr; font-weight: 400 }
.fits span:first-child { text-align: left }
.fits svg { display: block; width: 100%; height: 2.75rem; overflow: visible; fill: ${focus}; stroke: ${focus} }
.fits .unclear { fill: #9a9db5; stroke: #9a9db5 }
.fits line { stroke-width: 3 }
.fits .zero { stroke: ${line}; stroke-width: 1 }

dialog { width: min(96vw, 80vh); max-width: none; max-height: 98vh; padding: .5rem; border: 0; border-radius: .6rem; color: inherit }
dialog::backdrop { background: #000a }
dialog header { display: flex; gap: .5rem; justify-content: space-between; align-items: start; margin-bottom: .5rem }
dialog p { margin: 0 }
#close { flex: none }
dialog div { max-height: 78vh; overflow: auto; background: ${plate} }
dialog img { display: block; width: 100%; max-height: 78vh; object-fit: contain; cursor: zoom-in }
dialog img.closer { width: 300%; max-height: none; cursor: zoom-out }

@media (max-width: 30rem) {
  th, td, thead button { padding-inline: .25rem }
  #levels td:first-child { width: 4rem }
  #levels .picture { width: 3.5rem }
  .fits td:last-child { width: 22% }
  .tag { width: auto; max-width: 4.6rem; padding-inline: .25rem; font-size: .75rem }
}
@media print {
  .scroller { max-height: none; overflow: visible }
  .live .tools { display: none }
  article, tr { break-inside: avoid }
}
`;
