// Plays the careful player's games on a level where moves may hurt. A `Playout` knows the legal
// moves, and a `MoveClassifier` proves which of them are fatal.
import { progressOf, Random, reportedAs, type Task } from '@arrow-exodus/core/internal';
import { type GameTotals, type SampleOptions, samplingOf } from '../../estimate/games';
import { type Estimates, estimatesOf } from '../../estimate/intervals';
import { randomWinOf } from '../../estimate/random-win';
import { isTight } from '../../graph/live-graph';
import { Meter } from '../../meter';
import type { Model } from '../compile/model';
import type { SearchResult } from '../decide/depth-first-search';
import { findLoss } from '../decide/find-loss';
import type { SearchState } from '../decide/search-state';
import type { DecoyLedger } from './decoy-ledger';
import { FatalMoves } from './fatal-moves';
import { Playout } from './playout';

/** A proof that the level cannot be lost spares all others, so it is always sought this far. */
const POSITIONS_TO_PROVE_UNLOSABLE = { least: 1000, perPiece: 10 };

/** A step looks at the few taps that its move affects. */
const WORK_PER_STEP = 10;

/**
 * Plays from the live start of a model that has gaps. There is no `search` if no move can hurt.
 * Gives nothing when out of budget.
 */
export function* sampleGames(
  model: Model,
  search: SearchState | undefined,
  meter: Meter,
  options: SampleOptions,
  ledger?: DecoyLedger,
): Task<Estimates | undefined> {
  const { games, seed } = samplingOf(options);
  const played: GameTotals[] = [];
  const progress = () => progressOf('sample', played.length, games);
  function* seekLoss(positions: number): Task<SearchResult> {
    if (!search) return 'none';
    const trial = new Meter(Math.min(positions, (meter.budget - meter.visited) / 2));
    search.undoTo(0);
    const result = yield* reportedAs(findLoss(search, trial), progress);
    meter.visit(trial.visited);
    return result;
  }
  const { least, perPiece } = POSITIONS_TO_PROVE_UNLOSABLE;
  const loss = yield* seekLoss(least + perPiece * model.pieces.length);
  let fatal = search && loss !== 'none' ? new FatalMoves(search, meter, games) : undefined;
  const playoutFor = () =>
    new Playout(
      model,
      [fatal, ledger].flatMap((each) => each?.onTapChange ?? []),
    );
  let playout = playoutFor();
  const random = new Random(seed);
  while (played.length < games) {
    meter.refund();
    const { visited } = meter;
    const totals = yield* reportedAs(playOnce(playout, fatal, ledger, random, meter), progress);
    if (!totals) return undefined;
    played.push(totals);
    // A first game with no fatal move makes that proof worth a part of what the others would cost.
    if (played.length > 1 || loss !== 'unknown' || totals.safety < totals.steps) continue;
    if ((yield* seekLoss(((meter.visited - visited) * games) / 8)) !== 'none') continue;
    fatal = undefined;
    playout = playoutFor();
  }
  return estimatesOf(played, fatal && randomWinOf(fatal.weights));
}

function* playOnce(
  playout: Playout,
  fatal: FatalMoves | undefined,
  ledger: DecoyLedger | undefined,
  random: Random,
  meter: Meter,
): Task<GameTotals | undefined> {
  const game = { steps: 0, width: 0, safety: 0, tight: 0, fresh: 0, searchEffort: 0, decoys: 0 };
  ledger?.restart();
  playout.restart();
  fatal?.restart();
  for (; playout.piecesLeft > 0; game.steps++) {
    if (fatal && !(yield* fatal.update(playout.legalSpinners))) return undefined;
    const legal = playout.legalCount;
    const safe = legal - (fatal?.count ?? 0);
    game.width += legal;
    game.safety += safe / legal;
    game.searchEffort += (playout.piecesLeft + 1) / (legal + 1);
    game.decoys += playout.decoyWeight / (legal + 1);
    if (isTight(legal, safe)) {
      game.tight++;
      if (fatal?.hasNew) game.fresh++;
    }
    // Rejection sampling picks each safe move with the same chance.
    let tap = playout.anyLegalTap(random);
    while (fatal?.has(tap)) tap = playout.anyLegalTap(random);
    fatal?.play(tap);
    ledger?.play(tap, legal);
    playout.play(tap);
    if (meter.isDueToPause(WORK_PER_STEP)) yield meter.progress;
  }
  return game;
}
