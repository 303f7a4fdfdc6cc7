import { progressOf, Random, reportedAs, type Task } from '@arrow-exodus/core/internal';
import type { HarmlessGame } from '../../estimate/harmless-games';
import {
  type Estimates,
  estimatesOf,
  type SampleOptions,
  type Tally,
} from '../../estimate/intervals';
import { isTight } from '../../graph/live-graph';
import { Meter } from '../../meter';
import { type Model, membersOf, sizeOf } from '../compile/model';
import { findLoss } from '../decide/find-loss';
import { MoveClassifier } from '../decide/move-classifier';
import type { SearchState } from '../decide/search-state';

/** A proof that the level cannot be lost spares all others, but is sought only this far. */
const POSITIONS_TO_ACQUIT = 1000;

/** For a model with no fork, spinner or stepper or slider. */
export function harmlessGameOf(model: Model): HarmlessGame {
  const { pieces, groups } = model;
  const blockers = pieces.map(({ tapRoutes: [{ route, twinRoute }] }) => {
    const bits = twinRoute ? route.clear.concat(twinRoute.clear) : route.clear;
    return groups.length === 0 ? bits : bits.flatMap((bit) => membersOf(model, bit));
  });
  return { blockers, locks: pieces.map(({ lock }) => lock), sizes: pieces.map(sizeOf) };
}

/** Plays the careful player's games from a state's live start. Gives nothing when out of budget. */
export function* samplingFlight(
  state: SearchState,
  meter: Meter,
  { games, seed }: Required<SampleOptions>,
): Task<Estimates | undefined> {
  const classifier = new MoveClassifier(state, meter);
  const random = new Random(seed);
  const tallies: Tally[] = [];
  const progress = () => progressOf('sample', tallies.length, games);
  const trial = new Meter(Math.min(POSITIONS_TO_ACQUIT, (meter.budget - meter.visited) / 2));
  const isUnlosable = (yield* reportedAs(findLoss(state, trial), progress)) === 'none';
  meter.visit(trial.visited);
  while (tallies.length < games) {
    meter.refund();
    const tally = yield* reportedAs(playing(classifier, meter, random, isUnlosable), progress);
    if (!tally) return undefined;
    tallies.push(tally);
  }
  return estimatesOf(tallies, isUnlosable);
}

function* playing(
  classifier: MoveClassifier,
  meter: Meter,
  random: Random,
  isUnlosable: boolean,
): Task<Tally | undefined> {
  const { state } = classifier;
  const tally = { steps: 0, width: 0, safety: 0, tight: 0, fresh: 0, searchEffort: 0, luck: 1 };
  let oldTraps: readonly number[] = [];
  for (classifier.restart(); state.piecesLeft > 0; tally.steps++) {
    const classified = isUnlosable
      ? { safe: classifier.legalMoves(), fatal: [] }
      : yield* classifier.classify();
    if (!classified) return undefined;
    const { safe, fatal } = classified;
    const legal = safe.length + fatal.length;
    tally.width += legal;
    tally.safety += safe.length / legal;
    tally.luck *= safe.length / legal;
    tally.searchEffort += (state.piecesLeft + 1) / (legal + 1);
    if (isTight(legal, safe.length)) {
      const old = new Set(oldTraps);
      tally.tight++;
      if (fatal.some((trap) => !old.has(trap))) tally.fresh++;
    }
    oldTraps = fatal;
    classifier.play(safe[random.below(safe.length)]);
    if (meter.isDueToPause(legal)) yield meter.progress;
  }
  return tally;
}
