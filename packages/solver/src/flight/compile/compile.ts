// Compiles a board into the `Model` of `model.ts`, so that no search has to look at the grid again.
//
// `bit-layout.ts` gives a bit to each thing that play can change. `route-compiler.ts` turns a route
// into the bits that it needs clear and those at which it forks. This file runs the two over every
// piece, within a limit on memory, and gathers the result.
import { type Cell, DIRECTIONS } from '@arrow-exodus/core';
import { addTo, type Task } from '@arrow-exodus/core/internal';
import { NOT_BEGUN } from '../../meter';
import { BitLayout } from './bit-layout';
import { canArrive, type Leg, type Model } from './model';
import { RouteCompiler } from './route-compiler';
import type { Setup } from './setup';

/** Pieces take about as much memory as this many route bits. */
const BITS_PER_PIECE = 50;
/** Keeps the routes of the very largest boards to about 400 MB. */
const MOST_ROUTE_BITS = 40_000_000;
/** Joined routes make for longer reasons, so a board on which moves can hurt must be this large. */
const ARROWS_TO_JOIN = 1000;
const PIECES_PER_PAUSE = 256;

/**
 * Numbers the bits of a setup and traces the first leg of every route. Gives nothing when the
 * routes would not fit in memory.
 *
 * A route along a queue of arrows lists them all, which is quadratic. With `joinQueues`, a route
 * ends at the first arrow that points the same way: once that one has left, the rest is known to be
 * clear.
 *
 *     a b c d      all point right, and a lists only b
 */
export function* compileModel(
  setup: Setup,
  joinQueues = setup.arrows.length >= ARROWS_TO_JOIN,
  withGaps = false,
): Task<Model | undefined> {
  const layout = new BitLayout(setup, MOST_ROUTE_BITS / BITS_PER_PIECE);
  const compiler = new RouteCompiler(layout, withGaps);
  // A route that must not cross itself is not the other arrow's from there on.
  const mayJoin = joinQueues && !setup.variant?.noRevisit;
  return (yield* traceAllRoutes(layout, compiler, mayJoin)) ? modelOf(layout, compiler) : undefined;
}

function* traceAllRoutes(
  layout: BitLayout,
  compiler: RouteCompiler,
  mayJoin: boolean,
): Task<boolean> {
  const { pieces, setup } = layout;
  let room = MOST_ROUTE_BITS - BITS_PER_PIECE * pieces.length;

  function trace(piece: number, arrow: number, at: Cell, heading: number, joins = false): Leg {
    const root = compiler.trace(
      { piece, arrow, isWholeRoute: false },
      at[0],
      at[1],
      heading & 3,
      joins,
    );
    // Only the walls that some route meets get a bit, so the routes past them are traced now.
    let leg = root;
    room -= leg.clear.length;
    while (leg.fork && !layout.hasAllTiles && !pieces[piece].stepsOrSlides) {
      leg = leg.fork.branch(false);
      room -= leg.clear.length + BITS_PER_PIECE;
    }
    return root;
  }

  /** By piece, the one whose route its own has joined, or -1. */
  const joined: number[] = [];
  function tracePiece(bit: number): void {
    const { arrow, at, heading, spins, stepsOrSlides, twin } = pieces[bit];
    const other = twin < 0 ? null : setup.arrows[twin];
    const joins = mayJoin && !spins && !stepsOrSlides && !other;
    const twinOn = (beat: number) =>
      other ? trace(bit, twin, other.at, DIRECTIONS.indexOf(other.dir) + beat) : undefined;
    const first = { route: trace(bit, arrow, at, heading, joins), twinRoute: twinOn(0) };
    const on = (beat: number) => ({
      route: spins ? trace(bit, arrow, at, heading + beat) : first.route,
      twinRoute: other?.spin ? twinOn(beat) : first.twinRoute,
    });
    pieces[bit].tapRoutes = spins || other?.spin ? [first, on(1), on(2), on(3)] : [first];
    if (mayJoin) joined.push(joins ? compiler.joined : -1);
  }

  // Backwards, as reasons list walls in the order of their bits.
  for (let bit = pieces.length - 1; bit >= 0 && room >= 0; bit--) {
    tracePiece(bit);
    if ((bit + 1) % PIECES_PER_PAUSE === 0) yield NOT_BEGUN;
  }
  let retraced = 0;
  for (const bit of mayJoin && room >= 0 ? unsafeJoins(layout, joined.reverse()) : []) {
    const { arrow, at, heading, tapRoutes } = pieces[bit];
    tapRoutes[0].route = trace(bit, arrow, at, heading);
    joined[bit] = -1;
    if (room < 0) break;
    if (++retraced % PIECES_PER_PAUSE === 0) yield NOT_BEGUN;
  }
  if (room < 0) return false;
  addJoinedLengths(layout, joined);
  return true;
}

/** Makes each joined route as long as all that its arrow flies. It uses `joined` up. */
function addJoinedLengths({ pieces }: BitLayout, joined: number[]): void {
  const followers: number[] = [];
  for (let first = 0; first < joined.length; first++) {
    let leader = first;
    while (joined[leader] >= 0) {
      const next = joined[leader];
      joined[leader] = -1;
      followers.push(leader);
      leader = next;
    }
    for (let bit = followers.pop(); bit !== undefined; leader = bit, bit = followers.pop()) {
      pieces[bit].tapRoutes[0].route.length += pieces[leader].tapRoutes[0].route.length;
    }
  }
}

/** The pieces that joined a route which can change after its own arrow has left by it. */
function unsafeJoins(layout: BitLayout, joined: readonly number[]): number[] {
  const { pieces } = layout;
  const followers = new Map<number, number[]>();
  const changing: number[] = [];
  for (let bit = 0; bit < pieces.length; bit++) {
    const { fork, clear } = pieces[bit].tapRoutes[0].route;
    if (fork || clear.some((bit) => canArrive(layout, bit))) changing.push(bit);
  }
  if (changing.length === 0) return [];
  for (const [bit, leader] of joined.entries()) {
    if (leader >= 0) addTo(followers, leader, bit);
  }
  const wrong = new Set(changing.flatMap((bit) => followers.get(bit) ?? []));
  for (const bit of wrong) for (const follower of followers.get(bit) ?? []) wrong.add(follower);
  return [...wrong];
}

function modelOf(layout: BitLayout, compiler: RouteCompiler): Model {
  const { pieces, tiles, groups, arrowCount, stops } = layout;
  const { variant } = layout.setup;
  let hasSpinners = false;
  let hasForks = false;
  for (const { tapRoutes } of pieces) {
    hasSpinners ||= tapRoutes.length > 1;
    for (const { route, twinRoute } of tapRoutes)
      hasForks ||= Boolean(route.fork || twinRoute?.fork);
  }
  let bits = pieces.length + tiles.length;
  // Without steppers and sliders every move takes one piece, so the pieces left give the beat.
  const beatBit = hasSpinners && stops ? bits + (bits & 1) : -1;
  if (beatBit >= 0) bits = beatBit + 2;
  const words = Math.max(1, Math.ceil(bits / 32));
  const pieceMask = new Array<number>(words).fill(0);
  const pairMask = pieceMask.slice();
  for (let bit = 0; bit < pieces.length; bit++) {
    pieceMask[bit >> 5] |= 1 << bit;
    if (pieces[bit].twin >= 0) pairMask[bit >> 5] |= 1 << bit;
  }
  const wholeRoutes: Leg[] = [];
  return {
    pieces,
    tiles,
    groups,
    beatBit,
    words,
    pieceMask,
    pairMask,
    arrowCount,
    hasSpinners,
    hasSteppersOrSliders: stops !== undefined,
    hasForks,
    blocksItself: Boolean(variant?.ownBodyBlocks || variant?.noRevisit),
    alwaysEnds: stops?.alwaysEnds ?? true,
    wholeRouteOf(piece) {
      const { arrow, at, heading } = pieces[piece];
      wholeRoutes[piece] ??= compiler.trace(
        { piece, arrow, isWholeRoute: true },
        at[0],
        at[1],
        heading,
      );
      return wholeRoutes[piece];
    },
  };
}
