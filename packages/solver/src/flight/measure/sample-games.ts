// Plays the careful player's games on a level where moves may hurt. A `Playout` knows the legal
// moves, and a `MoveClassifier` proves which of them are fatal.
import { progressOf, Random, reportedAs, type Task } from '@arrow-exodus/core/internal';
import { type GameTotals, type SampleOptions, samplingOf } from '../../estimate/games';
import { type Estimates, estimatesOf } from '../../estimate/intervals';
import { randomWinOf } from '../../estimate/random-win';
import { isTight } from '../../graph/live-graph';
import { Meter } from '../../meter';
import type { Model } from '../compile/model';
import { findLoss } from '../decide/find-loss';
import type { SearchState } from '../decide/search-state';
import type { DecoyLedger } from './decoy-ledger';
import { FatalMoves } from './fatal-moves';
import { Playout } from './playout';

/** A proof that the level cannot be lost spares all others, but is sought only this far. */
const POSITIONS_TO_PROVE_UNLOSABLE = { least: 1000, perPiece: 10 };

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
  const budgetLeft = meter.budget - meter.visited;
  const { least, perPiece } = POSITIONS_TO_PROVE_UNLOSABLE;
  const trial = new Meter(Math.min(least + perPiece * model.pieces.length, budgetLeft / 2));
  const loss = search ? yield* reportedAs(findLoss(search, trial), progress) : 'none';
  meter.visit(trial.visited);

  const fatal = search && loss !== 'none' ? new FatalMoves(search, meter, games) : undefined;
  const playout = new Playout(
    model,
    [fatal, ledger].flatMap((each) => each?.onTapChange ?? []),
  );
  const random = new Random(seed);
  while (played.length < games) {
    meter.refund();
    const totals = yield* reportedAs(playOnce(playout, fatal, ledger, random, meter), progress);
    if (!totals) return undefined;
    played.push(totals);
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
    if (meter.isDueToPause(1)) yield meter.progress;
  }
  return game;
}
