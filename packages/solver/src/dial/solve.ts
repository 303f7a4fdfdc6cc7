// The fewest turns that clear a dial level, by beam search with a widening beam.
//
// The first search keeps only the most promising positions after each turn, which on a small board
// is all of them. If it had to drop any, wider searches look for a shorter line, until one drops
// none and so proves the line shortest. They skip each position that surely cannot beat the best line,
// which `cannotClearWithin` in batch.ts decides.
import type { DialLevel, DialState } from '@arrow-exodus/core';
import type { Task } from '@arrow-exodus/core/internal';
import type { SearchOptions, ShortestOption } from '../verdict';
import {
  type Blockers,
  compile,
  interlockAmong,
  type Position,
  settle,
  stuckPieces,
  turned,
} from './position';
import type { DialSolution, Turn } from './results';
import { searchTurns } from './turn-search';

const DEFAULT_DIAL_POSITIONS = 100_000;
const FIRST_WIDTH = 48;

export function* solveDial(
  level: DialLevel,
  options: SearchOptions<DialState> & ShortestOption,
): Task<DialSolution> {
  const { blockers, start } = compile(level, options.state);
  const solution = yield* fewestTurns(blockers, start, options.budget);
  return options.shortest && solution.solvable
    ? { ...solution, minMoves: solution.moves.length }
    : solution;
}

export function* fewestTurns(
  blockers: Blockers,
  start: Position,
  budget = DEFAULT_DIAL_POSITIONS,
): Task<DialSolution> {
  const stuck = stuckPieces(blockers, start.pieces);
  if (stuck.length > 0) {
    const reason = { kind: 'interlock', pieces: interlockAmong(blockers, stuck) } as const;
    return { verdict: 'unsolvable', solvable: false, visited: 0, reason, stuck };
  }

  const count = { visited: 0, budget };
  let best: Turn[] | undefined;
  for (let width = FIRST_WIDTH; ; ) {
    const found = yield* searchTurns(blockers, start, { width, shorterThan: best?.length }, count);
    const { visited } = count;
    if (!found) return { verdict: 'out-of-budget', visited };
    best = found.turns ?? best;
    if (best && found.isWhole) {
      const turns = best;
      const moves = wavesAlong(blockers, start, turns).flatMap((waves, i) => [
        ...waves.flat(),
        ...turns.slice(i, i + 1),
      ]);
      return { verdict: 'solvable', solvable: true, visited, minTurns: best.length, moves };
    }
    width *= 32;
  }
}

/** The waves that go at the start, and then those after each turn. */
export function wavesAlong(blockers: Blockers, start: Position, turns: readonly Turn[]) {
  let position = settle(blockers, start);
  const waves = [position.waves];
  for (const turn of turns) {
    position = settle(blockers, turned(position, turn));
    waves.push(position.waves);
  }
  return waves;
}
