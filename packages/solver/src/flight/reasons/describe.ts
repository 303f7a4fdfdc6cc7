import {
  type Cell,
  type FlightLevel,
  type FlightState,
  type Pose,
  routeOf,
  tileOf,
  turnClockwise,
} from '@arrow-exodus/core';
import type { Model } from '../ways/model';
import { arrowsIn, type Claim, type Proof } from './proof';
import type { Reason, Stranded } from './reason';
import { type Facts, sentenceOf } from './sentence';

/** Puts a proof about a board's start in the terms of the level and state it was compiled from. */
export function describe(
  proof: Proof,
  model: Model,
  level: FlightLevel,
  state: FlightState,
): Reason {
  const facts = factsOf(proof, model, level, state);
  return { ...facts, sentence: sentenceOf(facts, level, state) };
}

function factsOf(proof: Proof, model: Model, level: FlightLevel, state: FlightState): Facts {
  const arrowOf = (token: number) => model.tokens[token].arrow;
  const wallOf = (bit: number) => model.tiles[bit - model.tokens.length];
  const bothOf = (token: number) => {
    const { arrow, twin } = model.tokens[token];
    if (twin < 0) return [arrow];
    return level.arrows[twin].spin && !level.arrows[arrow].spin ? [twin, arrow] : [arrow, twin];
  };
  const isWall = (bit: number) => {
    const cell = wallOf(bit);
    return cell && tileOf(level.terrain[cell[1]][cell[0]])?.step === 'wall';
  };
  const claimed = (all: readonly Claim[]) => {
    const claims = all.filter(({ bit }) => isWall(bit));
    return {
      walls: [...new Set(claims.map(({ bit }) => wallOf(bit)))],
      claims: claims.map(({ owner, bit }) => ({ arrow: arrowOf(owner), wall: wallOf(bit) })),
    };
  };
  const arrows = proof.tokens.flatMap(bothOf);

  switch (proof.kind) {
    case 'stuck':
      return { kind: 'stuck', arrows, walls: [] };
    case 'stranded':
      return strandedFacts(arrows, level, state);
    case 'too-few-walls':
      return { kind: proof.kind, arrows, walls: proof.walls.map(wallOf) };
    case 'deadlock': {
      const waits = proof.waits.map(([token, on]) => [arrowOf(token), arrowOf(on)] as const);
      const facts = { kind: proof.kind, arrows, ...claimed(proof.claims), waits };
      if (proof.locked < 0) return facts;
      const needs = model.tokens[proof.locked].lock + state.cleared;
      const arrow = bothOf(proof.locked).find(
        (each) => level.arrows[each].lock === needs,
      ) as number;
      return {
        ...facts,
        lock: { arrow, needs, most: level.arrows.length - arrowsIn(model, proof.stuck) },
      };
    }
    default: {
      const moves = Array.from({ length: proof.movesLeft }, (_, i) => state.moves + 1 + i);
      const facts = {
        arrows,
        ...claimed(proof.claims),
        moves: moves.filter((_, i) => (proof.moves >> i) & 1),
        before: proof.before.flatMap(bothOf),
        after: proof.after.flatMap(bothOf),
        locked: arrows.filter((arrow) => (level.arrows[arrow].lock ?? 0) > state.cleared),
        lastMove: state.moves + proof.movesLeft,
      };
      if (proof.kind === 'missed-beat') return { kind: proof.kind, ...facts };
      return { kind: proof.kind, ...facts, rivals: proof.rivals.map((token) => bothOf(token)[0]) };
    }
  }
}

/** `arrows` is one arrow or a twin pair. Blames the twin link only if each could leave alone. */
function strandedFacts(
  arrows: number[],
  level: FlightLevel,
  state: FlightState,
): Omit<Stranded, 'sentence'> {
  for (const arrow of arrows) {
    const ends = deadEndsOf(arrow, level, state);
    if (!ends) continue;
    const cause =
      ends.walls.length > 0 ? 'wall-gone' : ends.stones.length > 0 ? 'stone' : 'endless';
    const partner = arrows.filter((other) => other !== arrow);
    return { kind: 'stranded', arrows: [arrow, ...partner], cause, ...ends };
  }
  return { kind: 'stranded', arrows, cause: 'twin', walls: [], stones: [] };
}

/** The spent tiles and the stones on an arrow's routes, or nothing if one of them leads out. */
function deadEndsOf(arrow: number, level: FlightLevel, state: FlightState) {
  const { dir } = state.arrows[arrow] as Pose;
  const walls = new Map<string, Cell>();
  const stones = new Map<string, Cell>();
  for (let turn = 0; turn < (level.arrows[arrow].spin ? 4 : 1); turn++) {
    const { path, blocker } = routeOf(level, arrow, { state, dir: turnClockwise(dir, turn) });
    if (!blocker) return undefined;
    if (blocker.kind === 'stone') stones.set(`${blocker.at}`, blocker.at);
    for (const { at } of path) {
      if (level.terrain[at[1]][at[0]] !== state.terrain[at[1]][at[0]]) walls.set(`${at}`, at);
    }
  }
  return { walls: [...walls.values()], stones: [...stones.values()] };
}
