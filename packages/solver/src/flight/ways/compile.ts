import { type Cell, DIRECTIONS } from '@arrow-exodus/core';
import { NOT_BEGUN, type Work } from '../../work';
import { Chart } from './chart';
import type { Leg, Model } from './model';
import type { Setup } from './setup';
import { Tracer } from './tracer';

/** Tokens take about as much memory as this many route bits. */
const BITS_PER_TOKEN = 50;
/** Keeps the routes of the very largest boards to about 400 MB. */
const MOST_ROUTE_BITS = 40_000_000;
/** Joined routes make for longer reasons, so a board on which moves can hurt must be this large. */
const ARROWS_TO_JOIN = 1000;
const TOKENS_PER_PAUSE = 256;

/**
 * Traces the first leg of every route. Gives nothing when they would not fit in memory.
 *
 * A route along a queue lists every arrow of it, which is quadratic. With `joinQueues` it lists
 * only those up to the first that points its way.
 */
export function* compiling(
  setup: Setup,
  joinQueues = setup.arrows.length >= ARROWS_TO_JOIN,
): Work<Model | undefined> {
  const chart = new Chart(setup, MOST_ROUTE_BITS / BITS_PER_TOKEN);
  const tracer = new Tracer(chart);
  // A route that must not cross itself is not the other arrow's from there on.
  const mayJoin = joinQueues && !setup.variant?.noRevisit;
  return (yield* tracingCourses(chart, tracer, mayJoin)) ? modelOf(chart, tracer) : undefined;
}

function* tracingCourses(chart: Chart, tracer: Tracer, mayJoin: boolean): Work<boolean> {
  const { tokens, setup } = chart;
  let room = MOST_ROUTE_BITS - BITS_PER_TOKEN * tokens.length;

  function trace(token: number, arrow: number, at: Cell, heading: number, joins = false): Leg {
    const root = tracer.trace({ token, arrow, isJourney: false }, at[0], at[1], heading & 3, joins);
    // Only the walls that some route meets get a bit, so the routes past them are traced now.
    let leg = root;
    room -= leg.clear.length;
    while (leg.fork && !chart.hasAllTiles && !tokens[token].roves) {
      leg = leg.fork.branch(false);
      room -= leg.clear.length + BITS_PER_TOKEN;
    }
    return root;
  }

  /** By token, the one whose route its own has joined, or -1. */
  const joined: number[] = [];
  function traceToken(bit: number): void {
    const { arrow, at, heading, spins, roves, twin } = tokens[bit];
    const other = twin < 0 ? null : setup.arrows[twin];
    const joins = mayJoin && !spins && !roves && !other;
    const twinOn = (beat: number) =>
      other ? trace(bit, twin, other.at, DIRECTIONS.indexOf(other.dir) + beat) : undefined;
    const first = { route: trace(bit, arrow, at, heading, joins), twinRoute: twinOn(0) };
    const on = (beat: number) => ({
      route: spins ? trace(bit, arrow, at, heading + beat) : first.route,
      twinRoute: other?.spin ? twinOn(beat) : first.twinRoute,
    });
    tokens[bit].courses = spins || other?.spin ? [first, on(1), on(2), on(3)] : [first];
    if (mayJoin) joined.push(joins ? tracer.joined : -1);
  }

  // Backwards, as reasons list walls in the order of their bits.
  for (let bit = tokens.length - 1; bit >= 0 && room >= 0; bit--) {
    traceToken(bit);
    if ((bit + 1) % TOKENS_PER_PAUSE === 0) yield NOT_BEGUN;
  }
  let retraced = 0;
  for (const bit of mayJoin && room >= 0 ? wronglyJoined(chart, joined.reverse()) : []) {
    const { arrow, at, heading, courses } = tokens[bit];
    courses[0].route = trace(bit, arrow, at, heading);
    joined[bit] = -1;
    if (room < 0) break;
    if (++retraced % TOKENS_PER_PAUSE === 0) yield NOT_BEGUN;
  }
  if (room < 0) return false;
  addJoinedLengths(chart, joined);
  return true;
}

/** Makes each joined route as long as all that its arrow flies. It uses `joined` up. */
function addJoinedLengths({ tokens }: Chart, joined: number[]): void {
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
      tokens[bit].courses[0].route.length += tokens[leader].courses[0].route.length;
    }
  }
}

/** The tokens that joined a route which can change after its own arrow has left by it. */
function wronglyJoined({ tokens, groups }: Chart, joined: readonly number[]): number[] {
  const followers = new Map<number, number[]>();
  const changing: number[] = [];
  const canRise = (bit: number): boolean =>
    bit < 0 ? groups[~bit].some(canRise) : tokens[bit].roves;
  for (let bit = 0; bit < tokens.length; bit++) {
    const { fork, clear } = tokens[bit].courses[0].route;
    if (fork || clear.some(canRise)) changing.push(bit);
  }
  if (changing.length === 0) return [];
  for (const [bit, leader] of joined.entries()) {
    if (leader >= 0 && !followers.get(leader)?.push(bit)) followers.set(leader, [bit]);
  }
  const wrong = new Set(changing.flatMap((bit) => followers.get(bit) ?? []));
  for (const bit of wrong) for (const follower of followers.get(bit) ?? []) wrong.add(follower);
  return [...wrong];
}

function modelOf(chart: Chart, tracer: Tracer): Model {
  const { tokens, tiles, groups, arrowCount, stops } = chart;
  const { variant } = chart.setup;
  let hasSpinners = false;
  let hasForks = false;
  for (const { courses } of tokens) {
    hasSpinners ||= courses.length > 1;
    for (const { route, twinRoute } of courses) hasForks ||= Boolean(route.fork || twinRoute?.fork);
  }
  let bits = tokens.length + tiles.length;
  // Without rovers every move takes one token, so the tokens left give the beat.
  const beatBit = hasSpinners && stops ? bits + (bits & 1) : -1;
  if (beatBit >= 0) bits = beatBit + 2;
  const words = Math.max(1, Math.ceil(bits / 32));
  const tokenMask = new Array<number>(words).fill(0);
  const pairMask = tokenMask.slice();
  for (let bit = 0; bit < tokens.length; bit++) {
    tokenMask[bit >> 5] |= 1 << bit;
    if (tokens[bit].twin >= 0) pairMask[bit >> 5] |= 1 << bit;
  }
  const journeys: Leg[] = [];
  return {
    tokens,
    tiles,
    groups,
    beatBit,
    words,
    tokenMask,
    pairMask,
    arrowCount,
    hasSpinners,
    hasRovers: stops !== undefined,
    hasForks,
    blocksItself: Boolean(variant?.ownBodyBlocks || variant?.noRevisit),
    alwaysEnds: stops?.alwaysEnds ?? true,
    journeyOf(token) {
      const { arrow, at, heading } = tokens[token];
      journeys[token] ??= tracer.trace({ token, arrow, isJourney: true }, at[0], at[1], heading);
      return journeys[token];
    },
  };
}
