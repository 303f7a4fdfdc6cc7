import { type Flight, type FlightLevel, type LevelJson, stateAfter, tap } from '@arrow-exodus/core';
import { integerFrom, OptionError, runSync } from '@arrow-exodus/core/internal';
import { SAMPLE_CHECKS, type SampleOptions } from './estimate/games';
import { SOLVE_EXTENSIONS } from './flight/extensions';
import { type DecoyEntry, DecoyLedger } from './flight/measure/decoy-ledger';
import { sampleGames } from './flight/measure/sample-games';
import type { FlightSearchOptions, FlightUnsolvable } from './flight/results';
import { decideFlight } from './flight/solve';
import { type FlightInput, flightQueryOf } from './query';
import { type OutOfBudget, outOfBudget, type Solvable } from './verdict';

/** Settings for `worstDecoys`. It plays 20 games by default, which is enough to rank them. */
export interface WorstDecoysOptions
  extends Pick<FlightSearchOptions, 'budget' | 'ignoreFields'>,
    SampleOptions {
  /** How many to list at most. Default 5. */
  readonly count?: number;
}

/** A blocked arrow that looks free. */
export interface Decoy {
  readonly arrow: number;
  /** The free cells before its blocker. */
  readonly gap: number;
  /** About how much of the level's `decoys` it accounts for, at this gap. */
  readonly decoys: number;
  /** Safe moves from the start after which it is blocked in this way. There may be none. */
  readonly moves: number[];
  /** What a tap does after those moves: `path` is the clear run, and `blocker` what ends it. */
  readonly flight: Flight;
}

/** What `worstDecoys` says. */
export type WorstDecoys = (Solvable & { readonly worst: Decoy[] }) | FlightUnsolvable | OutOfBudget;

/**
 * Finds where players are likeliest to tap a blocked arrow: the arrows that add most to the level's
 * `decoys`, worst first and each at most once. The ranking comes from sample games.
 *
 * @throws `LevelError` for an invalid level.
 */
export function worstDecoys(
  json: FlightInput | LevelJson,
  given?: WorstDecoysOptions,
): WorstDecoys {
  const checks = { ...SAMPLE_CHECKS, count: integerFrom(1), state: fromStart, moves: fromStart };
  const { level, options } = flightQueryOf<WorstDecoysOptions>(json, given, checks);
  const { count = 5, games = 20, seed, budget } = options;
  const live = runSync(decideFlight(level, { budget, withGaps: true }, SOLVE_EXTENSIONS));
  if (live.verdict !== 'solvable') return live;
  const { compiled, search, meter } = live;
  const ledger = new DecoyLedger(compiled.model);
  if (!runSync(sampleGames(compiled.model, search, meter, { games, seed }, ledger))) {
    return outOfBudget(meter.visited);
  }
  const byArrow = new Map<number, DecoyEntry>();
  for (const entry of [...ledger.entries.values()].sort((a, b) => b.total - a.total)) {
    if (byArrow.size < count && !byArrow.has(entry.arrow)) byArrow.set(entry.arrow, entry);
  }
  const worst = [...byArrow.values()].map((entry) => decoyOf(level, entry, games));
  return { verdict: 'solvable', solvable: true, worst, visited: meter.visited };
}

function decoyOf(level: FlightLevel, { arrow, gap, total, line, step }: DecoyEntry, games: number) {
  const moves = line.slice(0, step);
  const { flights } = tap(level, stateAfter(level, moves), arrow);
  // Of twins, it is the one with the nearer blocker.
  const flight = flights.find(({ blocker, path }) => blocker && path.length === gap) as Flight;
  return { arrow: flight.arrow, gap, decoys: total / games, moves, flight };
}

function fromStart(_: unknown, option: string): never {
  throw new OptionError(option, 'worstDecoys always plays from the start of the level');
}
