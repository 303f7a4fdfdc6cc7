// Proof by relaxation: shows that a position is lost without searching the game tree.
//
// Each argument drops some of the rules, which can only make the game easier, and then shows that
// even the easier game cannot be won. So a proof is never wrong, but a lost position may have none.
//
//     stranded        > . . #      it has no way out, even if no piece blocks it
//     deadlock        > . . <      each must wait for the other
//     too few walls   > > % #      both can leave only by breaking the one wall
//
//     missed beat     # # # #      @ is a spinner that faces up, so it faces the pit `o` on move 2.
//                     # @ o #      But it is the last arrow, and so has to make move 1.
//                     # # # #
//
//     crowded beats   several spinners have fewer moves open to them than they need
//     ways taken      each way out for a piece would use up something that is reserved
//     stuck           nothing can move
//
// Those are the seven kinds of `proof.ts`, but there is not one function for each. Besides the
// arguments on the precedence graph, `path-deadlock.ts` has one search over every path of every route,
// and names its result by what it met. It is the only source of "ways taken".
//
// A reservation is a tile or key that some piece cannot leave without, so that no winning line lets
// another piece take it. `reservations.ts` finds them, and the later rounds of `#tryEveryArgument`
// repeat the arguments with them as extra constraints.
//
// A player has to check the proof by eye, so the best one names the fewest pieces. The arguments are
// tried from the plainest to the most involved, and a later proof replaces an earlier one only if it
// is smaller. There are two exceptions. A caller can ask for the first proof that names few enough
// arrows, whatever its size in pieces. And "stuck" replaces a proof of more than five arrows.
import { arrowsIn, type Model } from '../../compile/model';
import { BLOCKED, effectOfTap, hasBit, type Position } from '../../compile/position';
import { PrecedenceGraph } from '../../decide/precedence-graph';
import { TopologicalPass } from '../../decide/topological-pass';
import { findCrowdedBeats, findMissedBeat } from './beats';
import { smallDeadlockAmong } from './deadlock';
import type { Reservation } from './obstacles';
import { OpenRoutes } from './open-routes';
import { findPathDeadlock } from './path-deadlock';
import { type Proof, SHORT_IN_ARROWS, SHORT_IN_PIECES } from './proof';
import { derivedReservations, directReservations } from './reservations';
import { MOST_TIMED_MOVES, TimeWindows } from './time-windows';
import { findTooFewWalls } from './too-few-walls';

/** A proof that uses a reservation names its owner and at least one piece that must respect it. */
const LEAST_SIZE_WITH_RESERVATION = 2;

/** The best proof found so far for one position. */
class BestProof {
  proof: Proof | undefined;

  /**
   * @param sizeLimit a proof is kept only if it names fewer pieces than this.
   * @param stopAtArrowCount a proof that names no more arrows than this ends the search at once.
   */
  constructor(
    readonly model: Model,
    public sizeLimit: number,
    readonly stopAtArrowCount: number,
  ) {}

  /** Keeps a proof if it is an improvement. Returns true when there is no need to look further. */
  offer(proof: Proof | undefined): boolean {
    if (!proof) return false;
    const isGoodEnough = arrowsIn(this.model, proof.pieces) <= this.stopAtArrowCount;
    if (isGoodEnough || proof.pieces.length < this.sizeLimit) {
      this.proof = proof;
      this.sizeLimit = proof.pieces.length;
    }
    return isGoodEnough || this.sizeLimit === 1;
  }
}

/** Proves positions of one model lost. It reuses its buffers, so make one and ask it many times. */
export class LossProver {
  readonly #model: Model;
  readonly #graph: PrecedenceGraph<Reservation>;
  readonly #pass: TopologicalPass;
  #windows: TimeWindows | undefined;

  constructor(model: Model) {
    this.#model = model;
    this.#graph = new PrecedenceGraph(model);
    this.#pass = new TopologicalPass(this.#graph);
  }

  /**
   * The smallest proof found that a position is lost, or nothing if no argument shows it. A proof is
   * trimmed greedily, so a smaller one may exist.
   *
   * @param stopAtArrowCount take the first proof that names at most this many arrows, to save time.
   * With 0 it goes on while a smaller proof is possible, and with `Infinity` any proof will do.
   */
  prove(position: Position, stopAtArrowCount = 0): Proof | undefined {
    const best = new BestProof(this.#model, Infinity, stopAtArrowCount);
    this.#tryEveryArgument(position, best);
    // A short proof tells a player more than "nothing can move" does. A long one tells less.
    const { proof } = best;
    if (proof && arrowsIn(this.#model, proof.pieces) <= SHORT_IN_ARROWS) return proof;
    return isStuck(this.#model, position) ? { kind: 'stuck', pieces: [] } : proof;
  }

  /** As `prove`, for a level on which no move can hurt. Only two arguments can apply there. */
  proveMonotone(position: Position): Proof | undefined {
    this.#graph.load(position);
    return findStranded(this.#graph) ?? this.#findDeadlock(0).deadlock;
  }

  /**
   * The size of the smallest proof found. It is 0 if nothing can move, and `SHORT_IN_PIECES + 1` if
   * there is no proof, or none that short.
   */
  smallestSize(position: Position): number {
    if (isStuck(this.#model, position)) return 0;
    const best = new BestProof(this.#model, SHORT_IN_PIECES + 1, 0);
    this.#tryEveryArgument(position, best);
    return best.sizeLimit;
  }

  /** Offers each argument's proof to `best`, and stops as soon as that is satisfied. */
  #tryEveryArgument(position: Position, best: BestProof): void {
    const model = this.#model;
    const graph = this.#graph;

    // Round 1 uses only the precedence graph: who lies in whose way, and who needs a wall.
    graph.load(position);
    if (best.offer(findStranded(graph))) return;
    const { deadlock, order } = this.#findDeadlock(best.stopAtArrowCount);
    if (best.offer(deadlock)) return;
    if (model.hasForks && best.offer(findTooFewWalls(graph))) return;
    if (this.#offerBeatProofs(order, best)) return;

    // Round 2 follows each path past tiles, shutters and later stops. It learns what a piece cannot
    // leave without, and reserves that for it. Where every route has just one path, all that it can
    // do is to find a smaller deadlock than round 1 did.
    if (!deadlock && !model.hasForks && !model.hasSteppersOrSliders) return;
    const routes = new OpenRoutes(model, position);
    const direct = directReservations(routes);
    if (offerPathDeadlock(routes, direct, best)) return;

    // Round 3 repeats the arguments about order and beats, with the reservations as extra edges.
    if (direct.length > 0 && best.sizeLimit > LEAST_SIZE_WITH_RESERVATION) {
      graph.load(position, direct);
      // If the reservations alone strand a piece, round 2 has already tried that proof.
      if (graph.hasMetReservations && !findStranded(graph)) {
        const withReservations = this.#findDeadlock(best.stopAtArrowCount);
        if (best.offer(withReservations.deadlock)) return;
        if (this.#offerBeatProofs(withReservations.order, best)) return;
      }
    }

    // Round 4 repeats round 2, with the reservations that follow from the direct ones.
    if (!model.hasForks || best.sizeLimit <= LEAST_SIZE_WITH_RESERVATION) return;
    const derived = derivedReservations(routes, direct);
    if (derived.length > 0) offerPathDeadlock(routes, [...direct, ...derived], best);
  }

  /** Sorts the graph topologically. Pieces that cannot be sorted include a deadlock, and come last. */
  #findDeadlock(stopAtArrowCount: number): { deadlock?: Proof; order: readonly number[] } {
    const unsorted = this.#pass.run(this.#graph.pieces);
    if (unsorted.length === 0) return { deadlock: undefined, order: this.#pass.order };
    const order = this.#pass.order.concat(unsorted);
    const deadlock = smallDeadlockAmong(unsorted, this.#graph, this.#pass, stopAtArrowCount);
    return { deadlock, order };
  }

  /** Tries the two arguments about spinners. Returns true when `best` is satisfied. */
  #offerBeatProofs(order: readonly number[], best: BestProof): boolean {
    if (!this.#model.hasSpinners) return false;
    const movesLeft = this.#graph.mostMovesLeft();
    if (movesLeft > MOST_TIMED_MOVES) return false;
    this.#windows ??= new TimeWindows(this.#graph);
    const windows = this.#windows;
    windows.load(order, movesLeft);
    if (windows.spinners === 0) return false;
    return (
      best.offer(findMissedBeat(windows, best.stopAtArrowCount)) ||
      best.offer(findCrowdedBeats(windows, best.stopAtArrowCount))
    );
  }
}

/** Returns true when `best` is satisfied. */
function offerPathDeadlock(
  routes: OpenRoutes,
  reservations: readonly Reservation[],
  best: BestProof,
): boolean {
  // A twin pair is one piece but two arrows. So a proof with more pieces than the best so far may
  // still be the one that names few enough arrows.
  const sizeLimit =
    best.stopAtArrowCount > 0 ? Math.max(best.sizeLimit, SHORT_IN_PIECES + 1) : best.sizeLimit;
  return best.offer(findPathDeadlock(routes, reservations, sizeLimit));
}

/** A piece that cannot leave on any beat, even if no piece blocks it and no shutter shuts. */
function findStranded({ pieces, beats }: PrecedenceGraph): Proof | undefined {
  for (const piece of pieces) if (beats[piece] === 0) return { kind: 'stranded', pieces: [piece] };
  return undefined;
}

/** Whether there are arrows left and none can move. */
function isStuck(model: Model, { words, at, beat, cleared }: Position): boolean {
  for (let piece = 0; piece < model.pieces.length; piece++) {
    if (!hasBit(words, at, piece) || model.pieces[piece].lock > cleared) continue;
    if (effectOfTap(model, piece, beat, words, at) !== BLOCKED) return false;
  }
  return cleared < model.arrowCount;
}
