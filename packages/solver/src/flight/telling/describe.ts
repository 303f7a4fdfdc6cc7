import type { FlightLevel, FlightState } from '@arrow-exodus/core';
import { type Claim, claimsBehind } from '../reasons/holds';
import {
  arrowsIn,
  type BeatProof,
  type DeadlockProof,
  type KnotProof,
  type Proof,
} from '../reasons/proof';
import type { Gist, Reason } from '../reasons/reason';
import type { ReasonStep, Sketch } from '../reasons/step';
import { isTile, type Model } from '../ways/model';
import { ENGLISH } from '../words/english';
import { Teller } from '../words/teller';
import { bitsOf } from './beat-causes';
import { beatSteps } from './beat-steps';
import { strandedGist, strandedSteps } from './dead-ends';
import { deadlockSteps, firstWaits, knotSteps, tooFewSteps } from './knot-steps';
import { distinct, Scene } from './scene';

/** Puts a proof about a board's start in the terms of the level and state it was compiled from. */
export function describe(
  proof: Proof,
  model: Model,
  level: FlightLevel,
  state: FlightState,
): Reason {
  const scene = new Scene(model, level, state);
  const plain = 'knot' in proof ? plainer(proof, scene) : proof;
  const gist = gistOf(plain, scene);
  const teller = new Teller(ENGLISH, level, { state });
  let steps: ReasonStep[] | undefined;
  return {
    ...gist,
    sentence: teller.reason(gist),
    // A generator throws thousands of lost boards away unread, so their steps are never worked out.
    get steps() {
      steps ??= stepsOf(plain, scene).map((step) => ({ ...step, sentence: teller.step(step) }));
      return steps;
    },
  };
}

/** A knot that is only a count of tiles, or a token with no way at all, is told as that. */
function plainer(proof: KnotProof, scene: Scene): Proof {
  const { kind, tokens } = proof;
  const holds = firstWaits(proof, scene).flatMap((wait) => wait.holds);
  if (kind === 'too-few-walls') return { kind, tokens, walls: [holds[0].tile as number] };
  return kind === 'stranded' && holds.length === 0 ? { kind, tokens } : proof;
}

function stepsOf(proof: Proof, scene: Scene): Sketch[] {
  if ('knot' in proof) return knotSteps(proof, scene);
  switch (proof.kind) {
    case 'stuck':
      return [{ fact: 'stuck', marks: scene.marks([]) }];
    case 'stranded':
      return strandedSteps(proof.tokens[0], scene);
    case 'too-few-walls':
      return tooFewSteps(proof.tokens, proof.walls, scene);
    case 'deadlock':
      return deadlockSteps(proof, scene);
    default:
      return beatSteps(proof, scene);
  }
}

function gistOf(proof: Proof, scene: Scene): Gist {
  const arrows = proof.tokens.flatMap(scene.arrowsOf);
  if ('knot' in proof) return knotGist(proof, arrows, scene);
  switch (proof.kind) {
    case 'stuck':
      return { kind: proof.kind, arrows, walls: [] };
    case 'stranded':
      return strandedGist(proof.tokens[0], scene);
    case 'too-few-walls':
      return { kind: proof.kind, arrows, walls: proof.walls.map(scene.cellOf) };
    case 'deadlock':
      return deadlockGist(proof, arrows, scene);
    default:
      return beatGist(proof, arrows, scene);
  }
}

function claimed(all: readonly Claim[], { model, cellOf }: Scene) {
  const claims = all
    .filter(({ bit }) => isTile(model, bit))
    .map(({ owner, bit }) => ({ arrow: model.tokens[owner].arrow, wall: cellOf(bit) }));
  return { walls: distinct(claims.map(({ wall }) => wall)), claims };
}

function knotGist(proof: KnotProof, arrows: number[], scene: Scene): Gist {
  const { tokens } = scene.model;
  const knot = firstWaits(proof, scene);
  const holds = knot.flatMap((wait) => wait.holds);
  if (proof.kind === 'stranded') {
    const walls = distinct(holds.map(({ tile }) => scene.cellOf(tile as number)));
    return { kind: proof.kind, arrows, cause: 'tile-stays', walls, stones: [] };
  }
  const kept = claimed(claimsBehind(holds), scene);
  if (proof.kind !== 'deadlock') return { kind: 'ways-taken', arrows, ...kept };
  const waits = knot.flatMap((wait) =>
    wait.holds.flatMap(({ on }) =>
      on.map((each) => [tokens[wait.token].arrow, tokens[each].arrow] as const),
    ),
  );
  return { kind: proof.kind, arrows, ...kept, waits: distinct(waits) };
}

function deadlockGist(proof: DeadlockProof, arrows: number[], scene: Scene): Gist {
  const { model, level, state } = scene;
  const { tokens } = model;
  const waits = proof.waits.map(([token, on]) => [tokens[token].arrow, tokens[on].arrow] as const);
  const gist = { kind: proof.kind, arrows, ...claimed(proof.claims, scene), waits };
  if (proof.locked < 0) return gist;
  const needs = tokens[proof.locked].lock + state.cleared;
  const arrow = scene
    .arrowsOf(proof.locked)
    .find((each) => level.arrows[each].lock === needs) as number;
  return {
    ...gist,
    lock: { arrow, needs, most: level.arrows.length - arrowsIn(model, proof.stuck) },
  };
}

function beatGist(proof: BeatProof, arrows: number[], scene: Scene): Gist {
  const { level, state } = scene;
  const { kind, movesLeft } = proof;
  const gist = {
    arrows,
    ...claimed(proof.claims, scene),
    moves: bitsOf(proof.moves).map((move) => state.moves + 1 + move),
    before: proof.before.flatMap(scene.arrowsOf),
    after: proof.after.flatMap(scene.arrowsOf),
    locked: arrows.filter((arrow) => (level.arrows[arrow].lock ?? 0) > state.cleared),
    lastMove: state.moves + movesLeft,
    movesLeft,
  };
  return kind === 'missed-beat'
    ? { kind, ...gist }
    : { kind, ...gist, rivals: proof.rivals.map(scene.arrowOf) };
}
