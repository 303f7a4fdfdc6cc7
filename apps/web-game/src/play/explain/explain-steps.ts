import type { Mark, Tone } from '@arrow-exodus/board';
import { type FlightLevel, type FlightState, turnClockwise } from '@arrow-exodus/core';
import type { Reason, ReasonStep } from '@arrow-exodus/solver';
import { tellReason } from '@arrow-exodus/solver/words';
import { useBoardText } from '../../board/text';
import type { Language } from '../../services/settings/language';
import type { ComingMove, ExplainedStep } from './explanation';

/** Each step of a reason in words and marks. `state` is the position that is lost. */
export function explainSteps(
  reason: Reason,
  level: FlightLevel,
  state: FlightState,
  language: Language,
): ExplainedStep[] {
  const { place } = useBoardText[language];
  const told = tellReason(reason, level, { language });
  const letters = new Map(told.letters.map(({ arrow, letter }) => [arrow, letter]));
  return reason.steps.map((step, i) => {
    const { arrows, cells, gone, routes } = step.marks;
    const rings = arrows.map((piece) => ({
      tone: 'warning' as const,
      piece,
      label: letters.get(piece) ?? '',
    }));
    const marks: Mark[] = [
      ...rings,
      ...cells.map((cell): Mark => ({ tone: 'warning', cell })),
      ...gone.map((cell): Mark => ({ kind: 'ghost', cell })),
      ...routes.map(
        (flight): Mark => ({ kind: 'route', flight, tone: toneOf(step, flight.arrow) }),
      ),
    ];
    const legend = rings.flatMap(({ piece, label }) => {
      const at = state.arrows[piece]?.at;
      return label && at ? `${label}: ${place(at)}.` : [];
    });
    const spoken = [...legend, ...cells.map((cell) => `${place(cell)}.`)].join(' ');
    // A step with no moves of its own keeps the strip in place, so that the board does not jump.
    const timed = step.marks.moves ? step : reason.steps[0];
    return { body: told.steps[i], spoken, marks, state, coming: comingMoves(timed, level, state) };
  });
}

/** A way out is green, a way that is shut is red, and the routes of others stand back. */
function toneOf(step: ReasonStep, flier: number): Tone {
  if (step.fact === 'beats' || step.fact === 'kept' || step.fact === 'needs') return 'safe';
  if (step.fact === 'barred' || step.fact === 'no-way') return 'danger';
  return 'arrow' in step && step.arrow !== flier && 'moves' in step ? 'focus' : 'warning';
}

function comingMoves(
  step: ReasonStep,
  level: FlightLevel,
  state: FlightState,
): ComingMove[] | undefined {
  const pose = 'arrow' in step && level.arrows[step.arrow].spin ? state.arrows[step.arrow] : null;
  return step.marks.moves?.map((each, i) => ({
    ...each,
    facing: pose ? turnClockwise(pose.dir, i) : undefined,
  }));
}
