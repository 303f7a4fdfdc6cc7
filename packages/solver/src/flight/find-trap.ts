import { type FlightLevel, initialState, tap } from '@arrow-exodus/core';
import { reportedAs, type Task } from '@arrow-exodus/core/internal';
import { outOfBudget } from '../verdict';
import { findLoss } from './decide/find-loss';
import { losingLineFrom } from './decide/losing-line';
import type { Extensions } from './extensions';
import type { FlightSearchOptions, TrapFinding } from './results';
import { decideFlight } from './solve';
import { reasonAfter } from './unsolvable';

/** `findTrap` for a parsed flight level. */
export function* findFlightTrap(
  level: FlightLevel,
  options: FlightSearchOptions,
  extensions: Extensions,
): Task<TrapFinding> {
  const live = yield* decideFlight(level, options, extensions);
  if (live.verdict !== 'solvable') return live;
  const { compiled, search, meter } = live;
  const solvable = { verdict: 'solvable', solvable: true } as const;
  const lost = search ? yield* findLoss(search, meter) : 'none';
  if (!search || lost === 'none') return { ...solvable, losable: false, visited: meter.visited };
  const line = lost !== 'unknown' && (yield* losingLineFrom(search, lost, meter));
  if (!line) return outOfBudget(meter.visited);

  const moves = line.map((piece) => compiled.model.pieces[piece].arrow);
  let before = options.state ?? initialState(level);
  for (const move of moves.slice(0, -1)) before = tap(level, before, move).state;
  const fatal = { before, move: moves[moves.length - 1] };
  const why = yield* reportedAs(
    reasonAfter(level, fatal, extensions.explainMove),
    () => meter.progress,
  );
  return { ...solvable, losable: true, moves, ...why, visited: meter.visited };
}
