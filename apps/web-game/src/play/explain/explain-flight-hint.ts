import type { Mark, RingMark } from '@arrow-exodus/board';
import {
  type FlightLevel,
  type FlightState,
  initialState,
  isMonotone,
  stateAfter,
  tap,
} from '@arrow-exodus/core';
import type { Hint, Reason } from '@arrow-exodus/solver';
import { useBoardText } from '../../board/text';
import type { Language } from '../../services/settings/language';
import { explainSteps } from './explain-steps';
import type { Explanation } from './explanation';
import { reasonMarks, reasonText } from './reason-text';
import { useExplainText } from './text';

/** A longer sentence is no help: the player is sent to its steps. */
const MOST_WORDS = 20;

/** The solver's hint after `moves`, in words and marks. */
export function explainFlightHint(
  hint: Hint,
  level: FlightLevel,
  moves: readonly number[],
  language: Language,
): Explanation | undefined {
  const t = useExplainText[language];
  const { place } = useBoardText[language];
  const tapAfter = (count: number, move: number) =>
    tap(level, stateAfter(level, moves.slice(0, count)), move);

  /** A reason at a glance if it is short enough for that, and its steps in any case. */
  function argue(reason: Reason | undefined, state: FlightState) {
    if (!reason) return { body: t.unsolvableBody, marks: [], legend: '' };
    const steps =
      reason.kind === 'stuck' ? undefined : explainSteps(reason, level, state, language);
    const isShort = reasonText(reason, 'en', level).split(' ').length <= MOST_WORDS;
    if (!isShort) return { body: t.unsolvableBody, marks: [], legend: '', steps };
    const marks = reasonMarks(reason, level);
    const legend = marks.flatMap(({ piece = -1, label }) => {
      const at = state.arrows[piece]?.at;
      return label && at ? `${label}: ${place(at)}.` : [];
    });
    return { body: reasonText(reason, language, level), marks, legend: legend.join(' '), steps };
  }

  /** A losing move: its route, and the argument that holds once it is made. */
  function drawLoss(count: number, move: number, reason: Reason | undefined, label?: string) {
    const { flights, state } = tapAfter(count, move);
    const { body, marks, legend, steps } = argue(reason, state);
    const fired = flights.map(({ from }): RingMark => ({ tone: 'danger', cell: from.at, label }));
    const routes = flights.map((flight): Mark => ({ kind: 'route', tone: 'danger', flight }));
    return {
      flights,
      state,
      where: place(flights[0].from.at),
      legend,
      drawing: { body, steps, marks: [...fired, ...marks, ...routes] },
    };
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
      const spoken = t.markedCell(place(tapAfter(moves.length, hint.move).flights[0].from.at));
      return {
        tone: 'safe',
        title: t.safe,
        body: t.safeBody,
        spoken,
        marks: [{ tone: 'safe', piece: hint.move }],
      };
    }
    case 'avoid': {
      const { where, legend, drawing } = drawLoss(moves.length, hint.move, hint.reason);
      const spoken = `${t.markedCell(where)} ${legend}`;
      return {
        tone: 'warning',
        title: t.avoid,
        spoken,
        ...drawing,
        body: t.ifItGoes + drawing.body,
      };
    }
    case 'lost': {
      const { index, move, reason } = hint;
      const { flights, state, where, legend, drawing } = drawLoss(
        index,
        move,
        reason,
        String(index + 1),
      );
      const broken = (reason?.walls ?? []).filter(
        ([x, y]) => state.terrain[y][x] !== level.terrain[y][x],
      );
      return {
        tone: 'danger',
        title: t.lost(index + 1),
        spoken: `${t.lostArrow(where)} ${legend}`,
        state: index + 1 < moves.length ? state : undefined,
        rewindTo: index,
        ...drawing,
        marks: [
          ...drawing.marks,
          ...broken.map((cell): Mark => ({ kind: 'ghost', cell })),
          ...flights.map(({ arrow, from }): Mark => ({ kind: 'ghost', piece: arrow, pose: from })),
        ],
      };
    }
    case 'unsolvable': {
      const { legend, ...argument } = argue(hint.reason, initialState(level));
      return { tone: 'danger', title: t.unsolvable, isHopeless: true, spoken: legend, ...argument };
    }
    case 'out-of-budget':
      return { tone: 'warning', title: t.unknown, body: t.unknownBody };
    case 'won':
      return undefined;
  }
}
