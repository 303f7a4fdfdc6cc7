import type { Mark, Tone } from '@arrow-exodus/board';
import {
  type Cell,
  type Flight,
  type FlightLevel,
  type FlightState,
  routeOf,
  tap,
  turnClockwise,
} from '@arrow-exodus/core';
import type { Reason, ReasonStep } from '@arrow-exodus/solver';
import { tellReason } from '@arrow-exodus/solver/words';
import { useBoardText } from '../../board/text';
import type { Language } from '../../services/settings/language';
import type { ComingMove, ComingMoves, ExplainedStep } from './explanation';
import { useExplainText } from './text';

/**
 * Each step of a reason in words and marks, drawn on `state`. The losing move's ring has `label`, or
 * else a cross.
 */
export function explainSteps(
  reason: Reason,
  level: FlightLevel,
  state: FlightState,
  language: Language,
  label?: string,
): ExplainedStep[] {
  const { place } = useBoardText[language];
  const told = tellReason(reason, level, { language });
  const letters = new Map(told.letters.map(({ arrow, letter }) => [arrow, letter]));

  function explain(step: ReasonStep, body: string): ExplainedStep {
    const { arrows, cells, gone, ghost } = step.marks;
    const flights = ghost?.flights ?? [];
    const heads = arrows.map((piece) => state.arrows[piece]?.at);
    const isSpent = step.fact === 'spent';
    const isYetToMove = isSpent && state.moves < step.move;
    // The first step's routes are from before the move. Once a shutter has fallen, they end at it.
    const routes =
      isSpent && step.what === 'key' && !isYetToMove
        ? step.marks.routes.map(({ arrow, from }) =>
            routeOf(level, arrow, { state, dir: from.dir }),
          )
        : step.marks.routes;
    // The losing move has a ring of its own, and no cell gets two.
    const ringed = arrows.filter((piece) => !(isYetToMove && piece === step.arrow));
    const losingMove = flights.map(({ from }): Mark => ({ tone: 'danger', cell: from.at, label }));
    const marks: Mark[] = [
      ...(isSpent ? losingMove : []),
      ...ringed.map((piece): Mark => ({ tone: 'warning', piece, label: letters.get(piece) ?? '' })),
      ...cells
        .filter((cell) => !heads.some((head) => `${head}` === `${cell}`))
        .map((cell): Mark => ({ tone: 'warning', cell })),
      ...(isSpent ? [] : losingMove),
      ...(isYetToMove ? [] : ghostMarks(flights, [...gone, ...(ghost?.cells ?? [])])),
      ...routes.map((flight): Mark => ({ kind: 'route', flight, tone: toneOf(step, flight) })),
      // Where both end on one wall, the flight that breaks it lies on top.
      ...(isSpent ? flights : []).map(
        (flight): Mark => ({ kind: 'route', flight, tone: 'danger' }),
      ),
    ];
    const legend = arrows.flatMap((piece, i) => {
      const [letter, at] = [letters.get(piece), heads[i]];
      return letter && at ? `${letter}: ${place(at)}.` : [];
    });
    const spoken = [...legend, ...cells.map((cell) => `${place(cell)}.`)].join(' ');
    return { body, spoken, marks, state };
  }

  // A part with no moves of its own shows those of its step.
  const stripOf = (step: ReasonStep) => comingMoves(step, reason, level, state, letters, language);
  return reason.steps.map((step, i) => ({
    ...explain(step, told.steps[i]),
    coming: stripOf(step),
    parts: step.parts?.map((part, k) => ({
      ...explain(part, told.parts[i][k]),
      coming: stripOf(part.marks.moves ? part : step),
    })),
  }));
}

/** Faint copies of the arrows that flew and of the walls and tiles that are gone. */
function ghostMarks(flights: readonly Flight[], cells: readonly Cell[]): Mark[] {
  const distinctCells = new Map(cells.map((cell) => [`${cell}`, cell])).values();
  return [
    ...Array.from(distinctCells, (cell): Mark => ({ kind: 'ghost', cell })),
    ...flights.map(({ arrow, from }): Mark => ({ kind: 'ghost', piece: arrow, pose: from })),
  ];
}

/** A way out is green, a way that is shut is red, and one that must wait is amber. */
function toneOf(step: ReasonStep, { blocker, path }: Flight): Tone {
  if (step.fact === 'barred' || step.fact === 'no-way') return 'danger';
  if (step.fact === 'beats') {
    const crosses = ({ cell }: { cell: Cell }) => path.some(({ at }) => `${at}` === `${cell}`);
    return step.kept.some(crosses) ? 'warning' : 'safe';
  }
  if (step.fact === 'spent') return blocker?.kind === 'gate' ? 'warning' : 'safe';
  return step.fact === 'kept' || step.fact === 'needs' ? 'safe' : 'warning';
}

/** Every step of an argument from beats has the strip, so that the board does not jump. */
function comingMoves(
  step: ReasonStep,
  reason: Reason,
  level: FlightLevel,
  state: FlightState,
  letters: ReadonlyMap<number, string>,
  language: Language,
): ComingMoves | undefined {
  if (!('movesLeft' in reason)) return undefined;
  const first = reason.lastMove - reason.movesLeft + 1;
  const open = Array.from(
    { length: reason.movesLeft },
    (_, i): ComingMove => ({ move: first + i, is: 'open' }),
  );
  const spent: ComingMove[] = step.marks.ghost ? [{ move: first - 1, is: 'spent' }] : [];
  // The first step is about the spinner that is late, not about the arrow that makes way for it.
  const late = step.fact === 'spent' && step.what === 'beat' ? step.others : [];
  const timed = step.marks.moves && 'arrow' in step ? step.arrow : -1;
  const subject = late.length === 1 ? late[0] : timed;
  const letter = letters.get(subject);
  const pose = letter && level.arrows[subject].spin ? state.arrows[subject] : null;
  const moves = [...spent, ...(step.marks.moves ?? open)].map((each) => ({
    ...each,
    facing: pose ? turnClockwise(pose.dir, (each.move - state.moves + 3) % 4) : undefined,
  }));
  const t = useExplainText[language];
  const isYetToMove = step.fact === 'spent' && state.moves < step.move;
  const lost = isYetToMove ? tap(level, state, step.arrow).state : state;
  const count = t.moveSum(...sourcesOfMoves(reason.movesLeft, level, lost));
  return { moves, caption: pose && letter ? `${count} · ${t.headingsOf(letter)}` : count };
}

/** Each single arrow and each twin pair takes a move. The rest are stops of steppers and sliders. */
function sourcesOfMoves(moves: number, level: FlightLevel, state: FlightState) {
  const left = level.arrows.filter((_, arrow) => state.arrows[arrow]);
  const singles = left.filter(({ twin }) => twin === undefined).length;
  const pairs = (left.length - singles) / 2;
  return [singles, pairs, moves - singles - pairs] as const;
}
