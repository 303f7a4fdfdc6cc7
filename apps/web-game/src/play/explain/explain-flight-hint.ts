import type { Mark } from '@arrow-exodus/board';
import { type FlightLevel, initialState, isMonotone, stateAfter, tap } from '@arrow-exodus/core';
import type { Hint, Reason } from '@arrow-exodus/solver';
import { useBoardText } from '../../board/text';
import type { Language } from '../../services/settings/language';
import { explainSteps } from './explain-steps';
import type { Explanation } from './explanation';
import { reasonMarks, reasonText } from './reason-text';
import { useExplainText } from './text';

/** A longer sentence is no help: the player is sent to its steps. */
const MOST_WORDS_IN_HINT = 20;

/** The solver's hint after `moves`, in words and marks. */
export function explainFlightHint(
  hint: Hint,
  level: FlightLevel,
  moves: readonly number[],
  language: Language,
): Explanation | undefined {
  const t = useExplainText[language];
  const { place } = useBoardText[language];

  /** A lost start: its reason at a glance if it is short enough for that, and its steps. */
  function explainDeadStart(reason: Reason | undefined) {
    if (!reason) return { body: t.unsolvableBody };
    const state = initialState(level);
    const steps =
      reason.kind === 'stuck' ? undefined : explainSteps(reason, level, state, language);
    const isShort = reasonText(reason, 'en', level).split(' ').length <= MOST_WORDS_IN_HINT;
    if (!isShort) return { body: t.unsolvableBody, steps };
    const marks = reasonMarks(reason, level);
    const legend = marks.flatMap(({ piece = -1, label }) => {
      const at = state.arrows[piece]?.at;
      return label && at ? `${label}: ${place(at)}.` : [];
    });
    return { body: reasonText(reason, language, level), marks, spoken: legend.join(' '), steps };
  }

  /**
   * A losing move: what it takes away, drawn on the board as it is now, and the steps. The first
   * step shows the same from the other side of the move, so the player sees what it changes.
   */
  function explainLosingMove(index: number, move: number, reason: Reason | undefined) {
    const before = stateAfter(level, moves.slice(0, index));
    const { flights, state: after } = tap(level, before, move);
    const isMade = index < moves.length;
    const where = place(flights[0].from.at);
    const spoken = isMade ? t.lostArrow(where) : t.markedCell(where);
    const state = index + 1 < moves.length ? after : undefined;
    const label = isMade ? String(index + 1) : undefined;
    if (!reason) {
      const marks = flights.flatMap((flight): Mark[] => [
        { tone: 'danger', cell: flight.from.at, label },
        { kind: 'route', tone: 'danger', flight },
        { kind: 'ghost', piece: flight.arrow, pose: flight.from },
      ]);
      return { body: (isMade ? '' : t.ifItGoes) + t.unsolvableBody, spoken, marks, state };
    }
    const [causeAfter, ...rest] = explainSteps(reason, level, after, language, label);
    const [causeBefore] = explainSteps(reason, level, before, language, label);
    const [shown, other] = isMade ? [causeAfter, causeBefore] : [causeBefore, causeAfter];
    const { body, marks } = shown;
    return { body, marks, spoken: `${spoken} ${shown.spoken}`, state, steps: [other, ...rest] };
  }

  switch (hint.kind) {
    case 'winnable':
      return { tone: 'safe', title: t.winnable, body: t.winnableBody };
    case 'no-trap': {
      if (!hint.region || !isMonotone(level))
        return { tone: 'safe', title: t.noTrap, body: t.noTrapBody };
      const { x, y, width, height } = hint.region;
      return {
        tone: 'safe',
        title: t.lookHere,
        body: t.lookHereBody,
        spoken: t.region(place([x, y]), place([x + width - 1, y + height - 1])),
        marks: [{ kind: 'region', tone: 'safe', ...hint.region }],
      };
    }
    case 'safe': {
      const [{ from }] = tap(level, stateAfter(level, moves), hint.move).flights;
      const spoken = t.markedCell(place(from.at));
      return {
        tone: 'safe',
        title: t.safe,
        body: t.safeBody,
        spoken,
        marks: [{ tone: 'safe', piece: hint.move }],
      };
    }
    case 'avoid':
      return {
        tone: 'warning',
        title: t.avoid,
        ...explainLosingMove(moves.length, hint.move, hint.reason),
      };
    case 'lost':
      return {
        tone: 'danger',
        title: t.lost(hint.index + 1),
        rewindTo: hint.index,
        ...explainLosingMove(hint.index, hint.move, hint.reason),
      };
    case 'unsolvable':
      return {
        tone: 'danger',
        title: t.unsolvable,
        isHopeless: true,
        ...explainDeadStart(hint.reason),
      };
    case 'out-of-budget':
      return { tone: 'warning', title: t.unknown, body: t.unknownBody };
    case 'won':
      return undefined;
  }
}
