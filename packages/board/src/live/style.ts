// The important declarations of a shadow root outrank even a page's important ones.
const HOST = `:host{all:initial!important;display:block!important;height:100%!important;
visibility:inherit!important;pointer-events:inherit!important}`;

// The spacer gives the board a size where its parent has none. What stands and what flies are
// two layers, so that one never repaints the other, and neither inherits the changing cursor, which
// would restyle every piece. The lens is a layer only while it moves: one that is kept stays
// blurred after a zoom.
const LAYOUT = `
.frame{position:relative;height:100%;isolation:isolate;direction:ltr;font:16px var(--aex-font,system-ui,sans-serif);
--ease:cubic-bezier(.2,.8,.2,1)}
.spacer{display:grid;grid-template-columns:minmax(0,100vw);max-height:100%}
.surface{position:absolute;inset:0;overflow:var(--aex-overflow,clip);border-radius:14px;outline:0;
touch-action:pan-y;-webkit-user-select:none;user-select:none;-webkit-tap-highlight-color:#0000}
.surface[role=application]{touch-action:none;cursor:crosshair}
[data-zoomed=true] .surface{overflow:clip;touch-action:none;cursor:grab}
.lens{position:absolute}
[data-moving=steering] .lens{will-change:transform}
[data-moving=gliding] .lens{transition:transform .3s var(--ease)}
.lens>*,.lens svg{position:absolute;width:100%;height:100%;overflow:visible;isolation:isolate;pointer-events:none}
.lens>*{will-change:opacity;cursor:auto}
.cells{position:absolute;top:0;width:1px;height:1px;overflow:hidden;clip-path:inset(50%);white-space:nowrap}`;

// Only a piece's button takes the pointer, which spares testing all its other paths.
const PIECES = `
[role=button]{pointer-events:fill;cursor:pointer;outline:0}
[role=button]:focus-visible,:focus-visible .cursor{stroke:var(--focus);stroke-width:.1px}
.standing [style],.marks [style],.turning{transition:transform .3s var(--ease)}
.gate,.seal{transition:opacity .3s .15s,scale .3s .15s var(--ease)}
.gate{transform-origin:0 -.41px}
.gate[data-closed=false]{scale:1 0}
.tag{scale:var(--tag)}
.lands{animation:lands .32s var(--ease)}
@keyframes lands{from{opacity:0;transform:scale(1.7)}}
[data-calm=true] *{animation:none!important;transition:none!important}`;

const ZOOM = `
.zoom{position:absolute;right:4px;bottom:4px;display:none;gap:6px}
:is([data-cramped=true],[data-zoomed=true]) .zoom{display:flex}
[data-zoomed=false] .zoom>:not(:last-child,:focus-visible){display:none}
button{width:44px;height:44px;padding:10px;border:1px solid var(--line);border-radius:14px;
background:var(--floor);color:var(--text);cursor:pointer;touch-action:manipulation}
button:focus-visible{outline:3px solid var(--focus)}
button svg{display:block}`;

export const BOARD_STYLE = HOST + LAYOUT + PIECES + ZOOM;

/**
 * Gives a shadow root its style sheet if it has none, and says whether it did so. A sheet made this
 * way passes any content security policy, but it belongs to one window: the browser drops it when
 * the root moves to another document, and a template's content has no window to make one in.
 */
export function adoptStyle(root: ShadowRoot, style: string): boolean {
  const view = root.ownerDocument.defaultView;
  if (!view || root.adoptedStyleSheets.length > 0) return false;
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(style);
  root.adoptedStyleSheets = [sheet];
  return true;
}
