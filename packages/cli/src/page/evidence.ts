import type { Mark } from '@arrow-exodus/board/svg';
import {
  type FlightLevel,
  type FlightState,
  Game,
  initialState,
  routeOf,
  tap,
} from '@arrow-exodus/core';
import type { Interlock, Losable, Reason } from '@arrow-exodus/solver';
import type { Entry } from '../report/findings';
import { describeReason, describeUnsolved, NO_SHORT_REASON } from '../text/verdict';
import { counted } from '../text/wording';
import type { Gallery } from './gallery';
import { type Content, type Html, html } from './html';

const LETTERS = 'ABCDEFGH';

function frame(picture: Html, caption: Content): Html {
  return html`<figure>${picture}<figcaption>${caption}</figcaption></figure>`;
}

/** How to lose a level, in pictures that its maker can follow in their own game. */
export function losingLine(
  { level: anyLevel, label }: Entry,
  { moves, reason }: Losable,
  gallery: Gallery,
): Html {
  const level = anyLevel as FlightLevel;
  const [safe, last] = [moves.slice(0, -1), moves[moves.length - 1]];
  const before = Game.replay(level, safe).state;
  const { flights, state: after } = tap(level, before, last);
  const spent = flights.flatMap(({ used = [], end, path }) =>
    end === 'broke' ? [...used, path[path.length - 1].at] : used,
  );
  const order = moves.map(
    (piece, i): Mark => ({ piece, tone: i < safe.length ? 'focus' : 'danger', label: `${i + 1}` }),
  );
  const fatal = flights.flatMap((flight): Mark[] => [
    { kind: 'outline', tone: 'danger', piece: flight.arrow },
    { kind: 'route', tone: 'danger', flight },
  ]);
  const frames = [
    safe.length > 0 && {
      caption:
        safe.length === 1
          ? 'From the start, tap 1. It is safe.'
          : `From the start, tap 1 to ${safe.length} in order. They are safe.`,
      options: {
        marks: [
          ...safe.map((piece): Mark => ({ kind: 'outline', tone: 'focus', piece })),
          ...order.slice(0, -1),
        ],
      },
    },
    {
      caption: `Tap ${moves.length}, the red arrow at (${before.arrows[last]?.at}), loses the game.`,
      options: {
        state: before,
        marks: [
          ...fatal,
          ...spent.map((cell): Mark => ({ cell, tone: 'danger', label: '' })),
          order[safe.length],
        ],
      },
    },
    {
      caption: reason ? lettered(reason, after) : NO_SHORT_REASON,
      options: {
        state: after,
        marks: [
          ...spent.map((cell): Mark => ({ kind: 'ghost', cell })),
          ...marksOf(level, after, reason),
        ],
      },
    },
  ].filter((each) => each !== false);
  return html`<div class="frames">${frames.map(({ caption, options }) =>
    frame(gallery.picture(level, `${label}: ${caption}`, options), caption),
  )}</div>
    <p class="aside">${counted(moves.length, 'move')}, by each arrow's place in the file from 0: <code>${moves.join(', ')}</code></p>`;
}

/** Why a level cannot be won. */
export function deadStart({ level, label, solution }: Entry, gallery: Gallery): Html {
  if (solution.verdict !== 'unsolvable') return html``;
  const reason: Reason | Interlock | undefined = solution.reason;
  let words = reason ? describeReason(reason) : describeUnsolved(solution).replace(/^\w+\. /, '');
  let marks: Mark[] = [];
  if (reason?.kind === 'interlock') {
    marks = reason.pieces.map((piece) => ({ piece, tone: 'warning', label: `${piece}` }));
  } else if (reason && level.rules === 'flight') {
    words = lettered(reason, initialState(level));
    marks = marksOf(level, initialState(level), reason);
  }
  return html`<div class="frames">${frame(gallery.picture(level, `${label}: ${words}`, { marks }), words)}</div>`;
}

/** The arrows of a reason with their letters, and where each is headed. */
function marksOf(level: FlightLevel, state: FlightState, reason?: Reason): Mark[] {
  const arrows = reason?.arrows.filter((arrow) => state.arrows[arrow]) ?? [];
  return arrows.flatMap((piece, i): Mark[] => [
    { kind: 'outline', tone: 'warning', piece },
    { kind: 'route', tone: 'warning', flight: routeOf(level, piece, { state, among: arrows }) },
    { piece, tone: 'warning', label: LETTERS[i] },
  ]);
}

/** A reason names arrows by their cells, which nobody can count out on a large board. */
function lettered({ sentence, arrows }: Reason, state: FlightState): string {
  const cells = arrows.flatMap((arrow) =>
    state.arrows[arrow] ? `(${state.arrows[arrow].at})` : [],
  );
  return sentence.replace(/(at )?(\(\d+,\d+\))/g, (whole, _, cell) => {
    const letter = LETTERS[cells.indexOf(cell)];
    return letter ? `${letter} ${cell}` : whole;
  });
}
