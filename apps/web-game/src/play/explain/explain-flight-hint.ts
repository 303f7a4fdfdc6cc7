import type { RingMark } from '@arrow-exodus/board';
import {
  type Cell,
  type FlightLevel,
  type FlightState,
  Game,
  initialState,
  isMonotone,
  tap,
} from '@arrow-exodus/core';
import type { Hint, Reason } from '@arrow-exodus/solver';
import { useBoardText } from '../../board/text';
import type { Language } from '../../services/settings/language';
import type { Explanation } from './explanation';
import { reasonRoutes } from './reason-routes';
import { reasonMarks, reasonText } from './reason-text';
import { useExplainText } from './text';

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
    tap(level, Game.replay(level, moves.slice(0, count)).state, move);

  /** A losing move: its route, and the argument that holds once it is made. */
  function drawLoss(count: number, move: number, reason: Reason | undefined, label?: string) {
    const { flights, state } = tapAfter(count, move);
    const lettered = reason ? reasonMarks(reason, level) : [];
    const fired = flights.map(({ from }): RingMark => ({ tone: 'danger', cell: from.at, label }));
    const routes = [
      ...flights.map((flight) => ({ flight, tone: 'danger' as const })),
      ...reasonRoutes(reason, level, state),
    ];
    return {
      flights,
      state,
      where: place(flights[0].from.at),
      drawing: { marks: [...fired, ...lettered], routes },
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
      const { where, drawing, state } = drawLoss(moves.length, hint.move, hint.reason);
      const body = t.ifItGoes + reasonText(hint.reason, language, level);
      return {
        tone: 'warning',
        title: t.avoid,
        body,
        spoken: `${t.markedCell(where)} ${legendOf(hint.reason, level, state.arrows, place)}`,
        ...drawing,
      };
    }
    case 'lost': {
      const { flights, state, where, drawing } = drawLoss(
        hint.index,
        hint.move,
        hint.reason,
        String(hint.index + 1),
      );
      return {
        tone: 'danger',
        title: t.lost(hint.index + 1),
        body: reasonText(hint.reason, language, level),
        spoken: `${t.lostArrow(where)} ${legendOf(hint.reason, level, state.arrows, place)}`,
        ghosts: flights,
        ghostWalls: hint.reason?.walls.filter(([x, y]) => state.terrain[y][x] !== '%'),
        state: hint.index + 1 < moves.length ? state : undefined,
        rewindTo: hint.index,
        ...drawing,
      };
    }
    case 'unsolvable': {
      const { reason } = hint;
      if (!reason)
        return { tone: 'danger', title: t.unsolvable, body: t.unsolvableBody, isHopeless: true };
      const spoken = legendOf(reason, level, level.arrows, place);
      return {
        tone: 'danger',
        title: t.unsolvable,
        isHopeless: true,
        body: reasonText(reason, language, level),
        spoken,
        marks: reasonMarks(reason, level),
        routes: moves.length === 0 ? reasonRoutes(reason, level, initialState(level)) : [],
      };
    }
    case 'out-of-budget':
      return { tone: 'warning', title: t.unknown, body: t.unknownBody };
    case 'won':
      return undefined;
  }
}

/** Where each lettered arrow stands. */
function legendOf(
  reason: Reason | undefined,
  level: FlightLevel,
  poses: FlightState['arrows'],
  place: (cell: Cell) => string,
): string {
  const entries = (reason ? reasonMarks(reason, level) : []).flatMap(({ piece = -1, label }) => {
    const at = poses[piece]?.at;
    return label && at ? `${label}: ${place(at)}.` : [];
  });
  return entries.join(' ');
}
