import type { RingMark } from '@arrow-exodus/board';
import type { FlightLevelJson } from '@arrow-exodus/core';
import type { Reason } from '@arrow-exodus/solver';
import { tellReason } from '@arrow-exodus/solver/words';
import type { Language } from '../../services/settings/language';
import { useExplainText } from './text';

/** The letters that a reason's words use, and the cells that they call marked. */
export function reasonMarks(reason: Reason, level: FlightLevelJson): RingMark[] {
  const letters = new Map(
    tellReason(reason, level).letters.map((each) => [each.arrow, each.letter]),
  );
  const stones = reason.kind === 'stranded' && reason.walls.length === 0 ? reason.stones : [];
  return [
    ...reason.arrows.map(
      (piece): RingMark => ({ tone: 'warning', piece, label: letters.get(piece) }),
    ),
    ...[...reason.walls, ...stones].map((cell): RingMark => ({ tone: 'warning', cell })),
  ];
}

/** Why a position is lost, in one sentence that goes with `reasonMarks`. */
export function reasonText(
  reason: Reason | undefined,
  language: Language,
  level: FlightLevelJson,
): string {
  return reason
    ? tellReason(reason, level, { language }).sentence
    : useExplainText[language].unsolvableBody;
}
