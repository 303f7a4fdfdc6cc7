import type { FlightLevel, FlightState } from '@arrow-exodus/core';
import { arrowsIn, isTile, type Model } from '../compile/model';
import { bitsOf } from './beat-causes';
import { beatSteps } from './beat-steps';
import { strandedGist, strandedSteps } from './dead-ends';
import { type Claim, claimsBehind } from './holds';
import { deadlockSteps, firstWaits, knotSteps, tooFewSteps } from './knot-steps';
import type { BeatProof, DeadlockProof, KnotProof, Proof } from './proof';
import type { ReasonData } from './reason';
import { distinct, Scene } from './scene';
import type { Sketch } from './step';

/** A reason as data, with no words. */
export interface Description {
  readonly data: ReasonData;
  /** Works out the steps, which takes far longer than the rest. */
  steps(): Sketch[];
}

/** Puts a proof about a board's start in the terms of the level and state it was compiled from. */
export function describe(
  proof: Proof,
  model: Model,
  level: FlightLevel,
  state: FlightState,
): Description {
  const scene = new Scene(model, level, state);
  const plain = 'knot' in proof ? plainer(proof, scene) : proof;
  return { data: gistOf(plain, scene), steps: () => stepsOf(plain, scene) };
}

/** A knot that is only a count of tiles, or a piece with no way at all, is told as that. */
function plainer(proof: KnotProof, scene: Scene): Proof {
  const { kind, pieces } = proof;
  const holds = firstWaits(proof, scene).flatMap((wait) => wait.holds);
  if (kind === 'too-few-walls') return { kind, pieces, walls: [holds[0].tile as number] };
  return kind === 'stranded' && holds.length === 0 ? { kind, pieces } : proof;
}

function stepsOf(proof: Proof, scene: Scene): Sketch[] {
  if ('knot' in proof) return knotSteps(proof, scene);
  switch (proof.kind) {
    case 'stuck':
      return [{ fact: 'stuck', marks: scene.marks([]) }];
    case 'stranded':
      return strandedSteps(proof.pieces[0], scene);
    case 'too-few-walls':
      return tooFewSteps(proof.pieces, proof.walls, scene);
    case 'deadlock':
      return deadlockSteps(proof, scene);
    default:
      return beatSteps(proof, scene);
  }
}

function gistOf(proof: Proof, scene: Scene): ReasonData {
  const arrows = proof.pieces.flatMap(scene.arrowsOf);
  if ('knot' in proof) return knotGist(proof, arrows, scene);
  switch (proof.kind) {
    case 'stuck':
      return { kind: proof.kind, arrows, walls: [] };
    case 'stranded':
      return strandedGist(proof.pieces[0], scene);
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
    .map(({ owner, bit }) => ({ arrow: model.pieces[owner].arrow, wall: cellOf(bit) }));
  return { walls: distinct(claims.map(({ wall }) => wall)), claims };
}

function knotGist(proof: KnotProof, arrows: number[], scene: Scene): ReasonData {
  const { pieces } = scene.model;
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
      on.map((each) => [pieces[wait.piece].arrow, pieces[each].arrow] as const),
    ),
  );
  return { kind: proof.kind, arrows, ...kept, waits: distinct(waits) };
}

function deadlockGist(proof: DeadlockProof, arrows: number[], scene: Scene): ReasonData {
  const { model, level, state } = scene;
  const { pieces } = model;
  const waits = proof.waits.map(([piece, on]) => [pieces[piece].arrow, pieces[on].arrow] as const);
  const data = { kind: proof.kind, arrows, ...claimed(proof.claims, scene), waits };
  if (proof.locked < 0) return data;
  const needs = pieces[proof.locked].lock + state.cleared;
  const arrow = scene
    .arrowsOf(proof.locked)
    .find((each) => level.arrows[each].lock === needs) as number;
  return {
    ...data,
    lock: { arrow, needs, most: level.arrows.length - arrowsIn(model, proof.stuck) },
  };
}

function beatGist(proof: BeatProof, arrows: number[], scene: Scene): ReasonData {
  const { level, state } = scene;
  const { kind, movesLeft } = proof;
  const data = {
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
    ? { kind, ...data }
    : { kind, ...data, rivals: proof.rivals.map(scene.arrowOf) };
}
