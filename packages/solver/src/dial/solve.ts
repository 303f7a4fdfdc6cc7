import type { DialLevel, DialMove, DialState } from '@arrow-exodus/core';
import { answer, dialQueryOf } from '../query';
import type { SearchOptions } from '../verdict';
import { finish, type Work } from '../work';
import { interlockAmong, settle, stuckPieces } from './cascade';
import { type Blockers, compile, ORIENTATIONS, type Position, turned } from './position';
import type { DialSolution, Turn } from './results';

const MOST_POSITIONS = 100_000;
/** A position lists its pieces, so a large board gets fewer, which keeps memory under 1 GB. */
const MOST_PIECES_LISTED = 24_000_000;

/** The turns that led to a position, last first. */
interface Trail {
  readonly turn: Turn;
  readonly before?: Trail;
}

/**
 * Finds a line that clears a dial level with the fewest turns, or the pieces that lock each other.
 *
 * @deprecated Use `solve`, which takes both rule sets.
 * @throws {LevelError} if the level is invalid.
 */
export function solveRotations(level: unknown, options?: SearchOptions<DialState>): DialSolution {
  const query = dialQueryOf(level, options);
  return answer(query, finish(solvingDial(query.level, query.options)));
}

export function solvingDial(
  level: DialLevel,
  options: SearchOptions<DialState>,
): Work<DialSolution> {
  const { blockers, start } = compile(level, options.state);
  return fewestTurns(blockers, start, options.budget);
}

/** Breadth first over turns, with everything free tapped between them. */
export function* fewestTurns(
  blockers: Blockers,
  start: Position,
  budget = Math.min(MOST_POSITIONS, Math.floor(MOST_PIECES_LISTED / start.pieces.length)),
): Work<DialSolution> {
  const stuck = stuckPieces(blockers, start.pieces);
  if (stuck.length > 0) {
    const reason = { kind: 'interlock', pieces: interlockAmong(blockers, stuck) } as const;
    return { verdict: 'unsolvable', solvable: false, visited: 0, reason, stuck };
  }

  const best = ORIENTATIONS.map((): (readonly number[])[] => []);
  let layer: (Position & { trail?: Trail })[] = [settle(blockers, start)];
  for (let minTurns = 0, visited = 0; ; minTurns++) {
    const next: typeof layer = [];
    for (const position of layer) {
      const { orientation, pieces, trail } = position;
      // A position is no use if this orientation was reached as early with only some of its pieces.
      if (best[orientation].some((rival) => isSubset(rival, pieces))) continue;
      if (visited + 1 > budget) return { verdict: 'out-of-budget', visited };
      yield { done: ++visited, total: budget };
      if (pieces.length === 0) {
        const moves = movesAlong(blockers, start, trail);
        return { verdict: 'solvable', solvable: true, visited, minTurns, moves };
      }
      best[orientation] = [...best[orientation].filter((old) => !isSubset(pieces, old)), pieces];
      const sides = (['right', 'left'] as const).map((turn) => {
        const { orientation, pieces } = settle(blockers, turned(position, turn));
        return { orientation, pieces, trail: { turn, before: trail } };
      });
      next.push(...sides.sort((a, b) => a.pieces.length - b.pieces.length));
    }
    layer = next;
  }
}

/** Both lists are in rising order. */
function isSubset(part: readonly number[], whole: readonly number[]): boolean {
  let at = 0;
  for (const piece of part) {
    while (at < whole.length && whole[at] < piece) at++;
    if (whole[at] !== piece) return false;
  }
  return true;
}

function movesAlong(blockers: Blockers, start: Position, trail?: Trail): DialMove[] {
  const turns: Turn[] = [];
  for (let step = trail; step; step = step.before) turns.push(step.turn);
  let position = settle(blockers, start);
  const moves: DialMove[] = position.waves.flat();
  for (const turn of turns.reverse()) {
    position = settle(blockers, turned(position, turn));
    moves.push(turn, ...position.waves.flat());
  }
  return moves;
}
