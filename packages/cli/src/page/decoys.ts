// Where players will slip: the blocked arrows that look most free.
import type { Mark } from '@arrow-exodus/board/svg';
import { type Blocker, type FlightLevel, stateAfter } from '@arrow-exodus/core';
import { type Decoy, worstDecoys } from '@arrow-exodus/solver';
import { meanOf } from '../pack/figures';
import type { MeasuringFlags } from '../pack/measure-level';
import type { Entry } from '../report/findings';
import { counted } from '../text/wording';
import type { DesignerLinks } from './designer-links';
import { draw } from './evidence';
import type { Gallery } from './gallery';
import { type Html, html } from './html';
import type { Frame } from './reason-frames';
import { folded, linkTo, shownFigure } from './terms';

/** Each costs more sample games and three pictures, so a large pack gets them for its worst only. */
export const LEVELS_WITH_DECOYS_DRAWN = 20;
const DECOYS_A_LEVEL = 3;
const SHOWN_AT_FIRST = 2;

export interface DecoyOptions extends MeasuringFlags {
  readonly drawDecoys?: number;
}

/** The levels with the most decoys, most first, each with its worst. */
export function withDecoysDrawn(
  entries: readonly Entry[],
  options: DecoyOptions,
): Map<Entry, Decoy[]> {
  const { drawDecoys = LEVELS_WITH_DECOYS_DRAWN, seed, budget } = options;
  const decoysOf = ({ figures }: Entry) => meanOf(figures.decoys) ?? 0;
  const chosen = entries
    .filter((entry) => decoysOf(entry) > 0 && !entry.original)
    .sort((a, b) => decoysOf(b) - decoysOf(a))
    .slice(0, drawDecoys);
  return new Map(
    chosen.flatMap((entry) => {
      const found = worstDecoys(entry.level, { count: DECOYS_A_LEVEL, seed, budget });
      return found.solvable && found.worst.length > 0 ? [[entry, found.worst] as const] : [];
    }),
  );
}

export function decoysSection(
  levels: ReadonlyMap<Entry, readonly Decoy[]>,
  gallery: Gallery,
  links: DesignerLinks,
): Html | false {
  if (levels.size === 0) return false;
  const cards = [...levels].map(([entry, decoys]) => {
    const frames = decoys.map((decoy) => frameOf(entry.level as FlightLevel, decoy));
    return html`<article id="decoys-${entry.number}">
      <h4>${linkTo(entry)} <small>${shownFigure('decoys', entry.figures.decoys ?? 0)} decoys · ${links(entry)}</small></h4>
      <div class="frames">${frames.map((frame) => draw(entry, frame, gallery))}</div></article>`;
  });
  return html`<section id="decoys"><h2>Where players will slip</h2>
    <p>A decoy is a blocked arrow that looks free, because its blocker is far away. Here are the worst ones of the ${levels.size === 1 ? 'level' : `${levels.size} levels`} with the most decoys. The decoy is red, its clear run is shaded, and its blocker is blue. To see those of another level, open it in the designer or raise <code>--draw-decoys</code>.</p>
    ${folded(cards, (some) => html`<div class="cards decoys">${some}</div>`, SHOWN_AT_FIRST)}</section>`;
}

function frameOf(level: FlightLevel, { arrow, gap, moves, flight }: Decoy): Frame {
  const state = stateAfter(level, moves);
  const blocker = flight.blocker as Blocker;
  const marks: Mark[] = [
    ...flight.path.map(({ at }): Mark => ({ kind: 'tint', tone: 'danger', cell: at })),
    { kind: 'outline', tone: 'danger', piece: arrow },
    { kind: 'route', tone: 'danger', flight },
  ];
  if (blocker.kind === 'arrow' && blocker.arrow !== arrow) {
    marks.push({ kind: 'outline', tone: 'focus', piece: blocker.arrow });
  } else if ('at' in blocker) marks.push({ tone: 'focus', cell: blocker.at, label: '' });
  const when =
    moves.length === 0 ? 'From the start' : `After ${counted(moves.length, 'move')} of one game`;
  const end = {
    arrow:
      blocker.kind === 'arrow' && `the arrow at (${state.arrows[blocker.arrow]?.at}) blocks it`,
    stone: 'a stone blocks it',
    gate: 'a closed gate blocks it',
    revisit: 'it would cross its own route',
    endless: 'it would fly in a loop',
  }[blocker.kind];
  const caption = `${when}, the arrow at (${flight.from.at}) has ${counted(gap, 'free cell')} ahead before ${end}.`;
  return { state, marks, caption };
}
