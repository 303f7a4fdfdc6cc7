import type { FlightLevel, FlightState } from '@arrow-exodus/core';
import { runSync, type Task } from '@arrow-exodus/core/internal';
import { isTight } from '../graph/live-graph';
import { Meter } from '../meter';
import { flightQueryOf } from '../query';
import type { SearchOptions } from '../verdict';
import { compileLevel } from './compile/compiled-level';
import { type ClassifiedMoves, MoveClassifier } from './decide/move-classifier';
import { SearchState } from './decide/search-state';
import { ALL_EXTENSIONS } from './extensions';
import type { PlayedStep } from './results';
import { decideFlight } from './solve';

/**
 * Grades a game of a flight level that was played: one step for each position along `moves` that
 * is not won, the present one last. A `state` alone is one step. Gives nothing when out of budget.
 *
 * @throws `LevelError` for an invalid level, `ReplayError` for a move that cannot be made.
 */
export function reviewLine(
  level: unknown,
  options?: SearchOptions<FlightState>,
): PlayedStep[] | undefined {
  const query = flightQueryOf(level, options);
  const { state, moves, budget } = query.options;
  return runSync(review(query.level, { state: moves ? undefined : state, budget }, moves ?? []));
}

function* review(
  level: FlightLevel,
  options: SearchOptions<FlightState>,
  moves: readonly number[],
): Task<PlayedStep[] | undefined> {
  const decided = yield* decideFlight(level, options, ALL_EXTENSIONS);
  const live = decided.verdict === 'solvable' ? decided : undefined;
  const model = (live?.compiled ?? (yield* compileLevel(level, options.state)))?.model;
  if (!model || decided.verdict === 'out-of-budget') return undefined;
  const meter = live?.meter ?? new Meter(0);
  const classifier = new MoveClassifier(live?.search ?? new SearchState(model), meter);
  const arrowsOf = (pieces: readonly number[]) => pieces.map((piece) => model.pieces[piece].arrow);

  const steps: PlayedStep[] = [];
  let isLive = live !== undefined;
  let oldTraps: readonly number[] = [];
  while (classifier.state.piecesLeft > 0) {
    meter.refund();
    const classified: ClassifiedMoves | undefined = isLive
      ? yield* classifier.classify()
      : { safe: [], fatal: classifier.legalMoves() };
    if (!classified) return undefined;
    const { safe, fatal } = classified;
    const legal = [...safe, ...fatal].sort((a, b) => a - b);
    const tight = isTight(legal.length, safe.length);
    const traps = arrowsOf(fatal);
    const fresh = tight && traps.some((trap) => !oldTraps.includes(trap));
    steps.push({ legal: arrowsOf(legal), safe: arrowsOf(safe), tight, fresh });
    if (steps.length > moves.length) break;
    const arrow = moves[steps.length - 1];
    const isTapped = (piece: number) =>
      model.pieces[piece].arrow === arrow || model.pieces[piece].twin === arrow;
    isLive = safe.some(isTapped);
    oldTraps = traps;
    classifier.play(legal.find(isTapped) as number);
  }
  return steps;
}
