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

/** Why a position is lost: all in one picture, and then in one for each step. */
export function framesOf(
  level: FlightLevel,
  state: FlightState,
  reason?: Reason,
  justSpent: readonly Cell[] = [],
): { outcome: Frame; steps: Frame[] } {
  if (!reason) return { outcome: { state, marks: [], caption: NO_SHORT_REASON }, steps: [] };
  const told = tellReason(reason, level);
  const letters = new Map(told.letters.map(({ arrow, letter }) => [arrow, letter]));
  const onArrow = (piece: number): Mark => ({
    piece,
    tone: 'warning',
    label: letters.get(piece) ?? '',
  });
  const onCell = (cell: Cell): Mark => ({ cell, tone: 'danger', label: '' });
  const beneath = ({ marks: { gone, routes } }: ReasonStep) => [
    ...gone.map((cell): Mark => ({ kind: 'ghost', cell })),
    ...routes.map((flight): Mark => ({ kind: 'route', tone: 'warning', flight })),
  ];
  const legend = told.letters
    .flatMap(({ arrow, letter }) =>
      state.arrows[arrow] ? `${letter}\u00a0(${state.arrows[arrow].at})` : [],
    )
    .join(', ');
  const cells = reason.steps.flatMap(({ marks }) => marks.gone).concat(reason.walls, justSpent);
  const marks = [
    ...reason.arrows.map(onArrow),
    ...cells.map(onCell),
    ...justSpent.map((cell): Mark => ({ kind: 'ghost', cell })),
    ...reason.steps.flatMap(beneath),
  ];

  // An arrow with a key stays, or its gate would be drawn open.
  const arrows = state.arrows.map((pose, i) =>
    reason.arrows.includes(i) || level.arrows[i].key ? pose : null,
  );
  const steps = reason.steps.map((step, i) => ({
    state: { ...state, arrows },
    marks: [...step.marks.arrows.map(onArrow), ...step.marks.cells.map(onCell), ...beneath(step)],
    caption: `${i + 1}. ${told.steps[i]}`,
  }));
  return { outcome: { state, marks, caption: told.sentence, legend }, steps };
}
