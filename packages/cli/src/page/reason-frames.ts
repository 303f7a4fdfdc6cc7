import type { Mark } from '@arrow-exodus/board/svg';
import type { Cell, FlightLevel, FlightState } from '@arrow-exodus/core';
import type { Reason, ReasonStep } from '@arrow-exodus/solver';
import { tellReason } from '@arrow-exodus/solver/words';
import { NO_SHORT_REASON } from '../text/verdict';
import type { Scene } from './spotlight';

/** A scene and what it shows. */
export interface Frame extends Scene {
  readonly caption: string;
  /** Where the lettered arrows are. */
  readonly legend?: string;
}

/** Why a position is lost, in pictures. */
export interface ReasonFrames {
  /** Where the losing move is known: what it takes away, to draw on the position before it. */
  readonly cause?: Pick<Frame, 'marks' | 'caption'>;
  /** The whole reason in one picture. */
  readonly outcome: Frame;
  /** One picture for each step, after those of its parts. */
  readonly steps: readonly Frame[];
}

/** `state` is the position that is lost. */
export function framesOf(level: FlightLevel, state: FlightState, reason?: Reason): ReasonFrames {
  if (!reason) return { outcome: { state, marks: [], caption: NO_SHORT_REASON }, steps: [] };
  const told = tellReason(reason, level);
  const letters = new Map(told.letters.map(({ arrow, letter }) => [arrow, letter]));
  const onArrow = (piece: number): Mark => ({
    piece,
    tone: 'warning',
    label: letters.get(piece) ?? '',
  });
  const onCell = (cell: Cell): Mark => ({ cell, tone: 'danger', label: '' });
  const ghostOn = (cell: Cell): Mark => ({ kind: 'ghost', cell });
  const routesOf = ({ fact, marks }: ReasonStep) =>
    marks.routes.map(
      (flight): Mark => ({ kind: 'route', tone: fact === 'spent' ? 'safe' : 'warning', flight }),
    );
  const marksOf = (step: ReasonStep) => [
    ...step.marks.arrows.map(onArrow),
    ...step.marks.cells.map(onCell),
    ...routesOf(step),
  ];

  const [first] = reason.steps;
  const { flights = [], cells: spent = [] } = first.marks.ghost ?? {};
  // Two ghosts on one cell would look like a wall that still stands.
  const ghostsWith = (cells: readonly Cell[]) => [
    ...new Map([...spent, ...cells].map((cell) => [`${cell}`, ghostOn(cell)])).values(),
    ...flights.map(({ arrow, from }): Mark => ({ kind: 'ghost', piece: arrow, pose: from })),
  ];
  const gone = reason.steps.flatMap(({ marks }) => marks.gone);
  const outcome: Frame = {
    state,
    marks: [
      ...reason.arrows.map(onArrow),
      ...[...gone, ...reason.walls].map(onCell),
      ...ghostsWith(gone),
      ...reason.steps.filter(({ fact }) => fact !== 'spent').flatMap(routesOf),
    ],
    caption: told.sentence,
    legend: told.letters
      .flatMap(({ arrow, letter }) =>
        state.arrows[arrow] ? `${letter}\u00a0(${state.arrows[arrow].at})` : [],
      )
      .join(', '),
  };

  // An arrow with a key stays, or its gate would be drawn open.
  const arrows = state.arrows.map((pose, i) =>
    reason.arrows.includes(i) || level.arrows[i].key ? pose : null,
  );
  const frameOf = (step: ReasonStep, caption: string): Frame => ({
    state: { ...state, arrows },
    marks: [...ghostsWith(step.marks.gone), ...marksOf(step)],
    caption,
  });
  const steps = reason.steps.flatMap((step, i) => [
    ...(step.parts ?? []).map((part, k) => frameOf(part, `${i + 1}.${k + 1} ${told.parts[i][k]}`)),
    frameOf(step, `${i + 1}. ${told.steps[i]}`),
  ]);
  const cause = first.fact === 'spent' && { marks: marksOf(first), caption: told.steps[0] };
  return { ...(cause && { cause }), outcome, steps };
}
