import type { Flight } from '@arrow-exodus/core';
import { isTile } from '../compile/model';
import { countBits, lowestBit } from '../compile/position';
import { type BeatCause, BeatCauses, bitsOf } from './beat-causes';
import type { Claim } from './holds';
import { keptOf, keptStep } from './order-steps';
import type { BeatProof } from './proof';
import type { Scene } from './scene';
import { MOST_STEPS, type Sketch, type StepMarks } from './step';

/** The moves left, what is kept, each spinner's beats, why each of them fails, and the count. */
export function beatSteps(proof: BeatProof, scene: Scene): Sketch[] {
  const { order, chosen, claims } = proof;
  const rivals = proof.rivals.map((piece) => order.indexOf(piece));
  const helpers = bitsOf(chosen).filter((place) => !rivals.includes(place));
  const causes = new BeatCauses(proof, scene.model);
  const foldable = [...helpers, ...rivals.toReversed()];
  const each = claims.map((claim) => keptStep([claim], scene));
  const joined = each.length > 1 ? [keptStep(claims, scene)] : each;
  // Where there is no room, first the claims are told as one, then one piece's moves after another.
  for (let folded = -1; ; folded++) {
    const story = new Story(proof, causes, scene, foldable.slice(0, Math.max(0, folded)));
    const steps = [story.movesLeft(), ...(folded < 0 ? each : joined), ...story.tell(rivals)];
    const last = story.noMove(rivals);
    // That a lone spinner has no move left goes without saying.
    if (steps.length === MOST_STEPS && rivals.length === 1) return steps;
    if (steps.length < MOST_STEPS) return [...steps, last];
    if (folded === foldable.length) return [...steps.slice(0, MOST_STEPS - 1), last];
  }
}

/** Tells only what the conclusion needs, and each fact before those that lean on it. */
class Story {
  readonly #steps: Sketch[] = [];
  readonly #met = new Set<number>();
  /** By place, the moves that have been ruled out so far. */
  readonly #ruledOut: number[] = [];

  constructor(
    readonly proof: BeatProof,
    readonly causes: BeatCauses,
    readonly scene: Scene,
    /** The places whose open moves are given in one step, without their causes. */
    readonly folded: readonly number[],
  ) {}

  movesLeft(): Sketch {
    const { order, movesLeft: count } = this.proof;
    const isExact = !order.some((piece) => this.scene.model.pieces[piece].stepsOrSlides);
    const marks = { ...this.scene.marks([]), moves: this.#strip(-1, -1) };
    return { fact: 'moves-left', count, isExact, marks };
  }

  tell(rivals: readonly number[]): Sketch[] {
    const { moves, kind } = this.proof;
    for (const rival of rivals) this.#ruleOut(rival, kind === 'missed-beat' ? -1 : ~moves);
    return this.#steps;
  }

  noMove(rivals: readonly number[]): Sketch {
    const { proof, scene } = this;
    const open = proof.kind === 'missed-beat' ? 0 : proof.moves;
    const onBeat = rivals.reduce((all, rival) => all | this.causes.table.onBeat[rival], 0);
    const marks = { ...scene.marks(proof.rivals), moves: this.#strip(onBeat, open) };
    return {
      fact: 'no-move',
      arrows: proof.rivals.map(scene.arrowOf),
      moves: this.#numbers(open),
      marks,
    };
  }

  #ruleOut(place: number, moves: number): void {
    this.#introduce(place);
    const groups = new Map<string, { cause: BeatCause; moves: number }>();
    for (const move of bitsOf(moves & this.#openTo(place)).reverse()) {
      const later = [...groups.values()].find(({ cause }) =>
        this.causes.covers(cause, place, move),
      );
      const cause = later?.cause ?? this.causes.of(place, move);
      const key = JSON.stringify(cause);
      groups.set(key, { cause, moves: (groups.get(key)?.moves ?? 0) | (1 << move) });
    }
    for (const group of [...groups.values()].reverse()) {
      group.moves &= this.#openTo(place);
      if (group.moves === 0) continue;
      const limit = this.#limitOf(place, group.cause, group.moves);
      // To stop short of the limit that the step names would leave a player wondering why.
      if (group.cause.cause === 'other')
        for (const move of bitsOf(this.#openTo(place) & ((2 << (limit as number)) - 1)))
          if (this.causes.covers(group.cause, place, move)) group.moves |= 1 << move;
      this.#ruledOut[place] |= group.moves;
      const { others, ...cause } = group.cause;
      const timing = this.#timing(
        place,
        group.moves,
        others,
        cause.fact === 'too-early' ? group.moves : 0,
      );
      this.#steps.push({
        ...cause,
        ...(limit !== undefined && { limit: this.#number(limit) }),
        ...timing,
      });
    }
  }

  /** The move that a cause turns on. If it is another piece's first or last, that is shown first. */
  #limitOf(place: number, { fact, cause, others }: BeatCause, moves: number): number | undefined {
    const other = lowestBit(others);
    const { unlocked } = this.causes.table;
    if (cause === 'order')
      return fact === 'too-early' ? countBits(others) : this.proof.movesLeft - 1;
    if (cause !== 'other')
      return { lock: unlocked[place], 'other-lock': unlocked[other] }[cause as string];
    const isEarly = fact === 'too-early';
    this.#ruleOut(other, isEarly ? (1 << highestBit(moves)) - 1 : -2 << lowestBit(moves));
    const open = this.#openTo(other);
    if (isEarly) return open === 0 ? highestBit(moves) : lowestBit(open);
    return open === 0 ? lowestBit(moves) : highestBit(open);
  }

  #introduce(place: number): void {
    if (this.#met.has(place)) return;
    this.#met.add(place);
    const { scene, proof } = this;
    const { onBeat, open } = this.causes.table;
    if (this.folded.includes(place)) {
      this.#ruledOut[place] = onBeat[place] & ~open[place];
      const others = proof.chosen & ~(1 << place);
      this.#steps.push({ fact: 'window', ...this.#timing(place, open[place], others, -1) });
      return;
    }
    const piece = proof.order[place];
    const beats = bitsOf(this.causes.precedence.beats[piece]);
    if (beats.length === 4) return;
    const { others: _, ...timing } = this.#timing(place, onBeat[place], 0, -1);
    this.#steps.push({
      fact: 'beats',
      dirs: beats.map((beat) => scene.dirOn(timing.arrow, beat)),
      ...timing,
    });
  }

  /** Draws the piece's ways on the moves `drawn`, and the others' up to whoever they wait for. */
  #timing(place: number, moves: number, others: number, drawn: number) {
    const { scene, proof } = this;
    const piece = proof.order[place];
    const rest = bitsOf(others).map((each) => proof.order[each]);
    const all = [piece, ...rest];
    const claims = this.causes.precedence
      .claimsOn(all)
      .filter(({ owner }) => drawn === -1 || all.includes(owner));
    const kept = claims.map((claim) => keptOf(claim, scene));
    const waiting = rest.flatMap((each) =>
      this.#routes(each, -1, all).filter(({ blocker }) => blocker),
    );
    const routes = [...this.#routes(piece, drawn, rest), ...waiting];
    const gate = drawn === -1 ? undefined : scene.gateOn(routes, all);
    const marks: StepMarks = {
      ...scene.marks(
        [...all, ...claims.map(({ owner }) => owner)],
        [...kept, ...(gate ? [gate] : [])].map(({ cell }) => cell),
        routes,
      ),
      moves: this.#strip(this.causes.table.onBeat[place], this.#openTo(place)),
    };
    return {
      arrow: scene.arrowOf(piece),
      moves: this.#numbers(moves),
      others: rest.map(scene.arrowOf),
      kept,
      ...(gate && { gate }),
      marks,
    };
  }

  /** For each heading that it has on these moves, its first way that takes nothing from another. */
  #routes(piece: number, moves: number, among: readonly number[]): Flight[] {
    const { scene } = this;
    const beats = bitsOf(moves).reduce((all, move) => all | (1 << (move & 3)), 0);
    const isTaken = (set: readonly number[]) => (claim: Claim) =>
      claim.owner !== piece && isTile(scene.model, claim.bit) && set.includes(claim.bit);
    const paths = scene.openRoutes.taps[piece].filter(
      (path) => path.beats & beats && !this.proof.claims.some(isTaken(path.set)),
    );
    return paths
      .filter((path, i) => paths.findIndex((other) => other.beats === path.beats) === i)
      .flatMap((path) =>
        scene.routesOf(
          piece,
          path,
          among.filter((other) => other !== piece),
        ),
      );
  }

  #openTo(place: number): number {
    return this.causes.table.onBeat[place] & ~this.#ruledOut[place];
  }

  #strip(onBeat: number, open: number): StepMarks['moves'] {
    return Array.from({ length: this.proof.movesLeft }, (_, i) => ({
      move: this.#number(i),
      is: (open >> i) & 1 ? 'open' : (onBeat >> i) & 1 ? 'ruled-out' : 'off-beat',
    }));
  }

  #number(move: number): number {
    return this.scene.state.moves + 1 + move;
  }

  #numbers(moves: number): number[] {
    return bitsOf(moves).map((move) => this.#number(move));
  }
}

const highestBit = (set: number) => 31 - Math.clz32(set);
