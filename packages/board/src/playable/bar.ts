import type { Game } from '@arrow-exodus/core';
import { piecesOf } from '../geometry/sprites';
import { CANVAS, type Drawing, el, stroked } from '../picture/drawing';
import type { ElementWords } from './words';

export const ELEMENT_STYLE = `
:host{display:block}
:host([hidden]){display:none}
.whole{all:initial;visibility:inherit;pointer-events:inherit;display:grid;grid-template:minmax(0,1fr) auto/minmax(0,1fr);height:100%;
font:16px/1.25 var(--aex-font,system-ui,sans-serif)}
.bar{display:flex;flex-wrap:wrap;align-items:center;gap:4px 6px;box-sizing:border-box;width:100%;max-width:520px;
margin:6px auto 0;padding:4px 4px 4px 14px;border:1px solid var(--line);border-radius:14px;background:var(--floor);color:var(--text)}
.lives{color:var(--danger);white-space:nowrap}
.lives svg{width:18px;vertical-align:-3px}
p{flex:1 1 4em;display:flex;align-items:center;min-height:44px;margin:0 4px;font-size:14px;overflow-wrap:anywhere}
[data-status=won] p{color:var(--safe);font-size:16px;font-weight:700}
button{width:44px;height:44px;padding:11px;border:0;border-radius:10px;background:var(--plate);color:inherit;cursor:pointer;touch-action:manipulation}
button svg{display:block}
button[aria-disabled=true]{opacity:.4;cursor:default}
button:focus-visible{outline:3px solid var(--focus)}
@media (width<480px){.bar:has([name=left]) p{order:1;flex-basis:100%;min-height:24px}
.bar [name=left]{margin-left:auto}}`;

const ICONS = {
  show: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9a3 3 0 100 6 3 3 0 000-6z',
  left: 'M4 4v5h5M4.5 9A8 8 0 114.5 15',
  right: 'M20 4v5h-5M19.5 9A8 8 0 1019.5 15',
  undo: 'M9 5L4 10l5 5M4 10h11a5 5 0 010 10h-3',
  restart: 'M6 5v14M19 5L9 12l10 7z',
};
const HEART = 'M12 20S3.5 15 3.5 9A4.5 4.5 0 0112 7a4.5 4.5 0 018.5 2c0 6-8.5 11-8.5 11z';
/** More lives than this are shown as a number. */
const MOST_HEARTS = 5;

export type Command = keyof typeof ICONS;

const icon = (d: string, fill = 'none') =>
  el('svg', { viewBox: '0 0 24 24', ...CANVAS }, stroked(d, 'currentColor', 2, { fill }));

/** Undo gives no life back, so it is no way out of a lost game. */
export const canUndo = (game: Game) => game.canUndo && game.lives > 0;

export const drawStatus = (text: string, role = 'status') =>
  el('p', { key: role, role, part: 'status' }, text);

/** Lives, a line of status, and the buttons. `isHidden`: what the note speaks of is out of view. */
export function drawBar(
  game: Game,
  t: ElementWords,
  note: string | undefined,
  isHidden: boolean,
): Drawing[] {
  const { level, lives, mistakes, status, state } = game;
  const all = lives + mistakes;
  const hearts =
    all > MOST_HEARTS
      ? [icon(HEART, 'currentColor'), ` ${lives}`]
      : Array.from({ length: all }, (_, i) => icon(HEART, i < lives ? 'currentColor' : 'none'));
  const text =
    status === 'playing'
      ? (note ?? t.remaining(piecesOf(level).length - state.cleared, level.rules))
      : t[status];
  const commands: Command[] =
    level.rules === 'dial' ? ['left', 'right', 'undo', 'restart'] : ['undo', 'restart'];
  if (isHidden) commands.unshift('show');
  const buttons = commands.map((name) => {
    // Not `disabled`, which would drop the keyboard's focus at the last undo.
    const isIdle = name === 'undo' && !canUndo(game);
    const attributes = {
      type: 'button',
      name,
      part: 'button',
      title: t[name],
      'aria-label': t[name],
      'aria-disabled': isIdle,
    };
    return el('button', { key: name, ...attributes }, icon(ICONS[name]));
  });
  const meter = el('span', { class: 'lives', role: 'img', 'aria-label': t.lives(lives) }, hearts);
  return [...(Number.isFinite(all) ? [meter] : []), drawStatus(text), ...buttons];
}
