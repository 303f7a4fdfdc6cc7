import {
  type FlightLevelJson,
  type FlightState,
  initialState,
  isMonotone,
  isWon,
  legalMoves,
  parseLevel,
  tap,
} from '@arrow-exodus/core';
import { type BotResults, playBots } from './bots';
import { measurePlay, type PlayMeasures } from './careful-player';
import { explore, type Position } from './explore';
import { positionKeyOf } from './position-key';
import { hasStrandedArrow } from './stranded';
import { measureWaves } from './waves';

/** Settings for the plain flight solver. It has no budget: give it levels that it can finish. */
export interface PlainOptions {
  /** Where to start. Default: the start of the level. */
  readonly state?: FlightState;
  /** Whether to stop at a position with a stranded arrow. Default true. */
  readonly prune?: boolean;
}

type Verdict<Findings> =
  | { readonly solvable: false; readonly visited: number }
  | ({ readonly solvable: true; readonly visited: number } & Findings);

/** What `plainAnalyze` says. `visited` counts distinct positions, the pruned and won ones too. */
export type PlainAnalysis = Verdict<
  PlayMeasures & { bots: BotResults; freeAtStart?: number; waves?: number }
>;

/** Every measure of a flight level, the textbook way. */
export function plainAnalyze(json: FlightLevelJson, options: PlainOptions = {}): PlainAnalysis {
  const level = parseLevel(json);
  const { state = initialState(level), prune = true } = options;
  const positions = explore(level, state, prune, arrowCounterOf(level));
  const visited = positions.length;
  if (!positions[visited - 1].live) return { solvable: false, visited };
  return {
    solvable: true,
    visited,
    ...measurePlay(positions),
    ...(isMonotone(level) && measureWaves(level, state)),
    bots: playBots(level, state),
  };
}

/** Counts the arrows left, a twin pair as one. */
function arrowCounterOf({ arrows }: FlightLevelJson): (state: FlightState) => number {
  const twins = [...arrows.keys()].filter((i) => arrows[i].twin !== undefined);
  return (state) => {
    let left = arrows.length - state.cleared;
    for (const twin of twins) if (state.arrows[twin]) left -= 0.5;
    return left;
  };
}

/** A winning line, by depth-first search that remembers the dead positions. */
export function plainSolve(
  json: FlightLevelJson,
  options: PlainOptions = {},
): Verdict<{ moves: number[] }> {
  const level = parseLevel(json);
  const { state: start = initialState(level), prune = true } = options;
  const keyOf = positionKeyOf(level);
  const seen = new Set<string>();

  function lineFrom(state: FlightState): number[] | undefined {
    const key = keyOf(state);
    if (seen.has(key)) return undefined;
    seen.add(key);
    if (isWon(state)) return [];
    if (prune && hasStrandedArrow(level, state)) return undefined;
    for (const move of legalMoves(level, state)) {
      const rest = lineFrom(tap(level, state, move).state);
      if (rest) return [move, ...rest];
    }
    return undefined;
  }

  const moves = lineFrom(start);
  const visited = seen.size;
  return moves ? { solvable: true, visited, moves } : { solvable: false, visited };
}

/** Every position that play can reach, with no prune. The start is first; moves lead onwards. */
export function reachablePositions(json: FlightLevelJson): Position[] {
  const level = parseLevel(json);
  return explore(level, initialState(level), false, (state) => state).reverse();
}

/**
 * The fewest moves that win, by breadth-first search. `minMoves` is absent if there is no win, and the
 * whole result if it would have to visit more than `most` positions.
 */
export function plainMinMoves(
  json: FlightLevelJson,
  { state, most = Infinity }: { readonly state?: FlightState; readonly most?: number } = {},
): { minMoves?: number; visited: number } | undefined {
  const level = parseLevel(json);
  const keyOf = positionKeyOf(level);
  let layer = [state ?? initialState(level)];
  const seen = new Set(layer.map(keyOf));
  for (let depth = 0; layer.length > 0; depth++) {
    if (layer.some(isWon)) return { minMoves: depth, visited: seen.size };
    const next: FlightState[] = [];
    for (const from of layer) {
      for (const move of legalMoves(level, from)) {
        const reached = tap(level, from, move).state;
        const key = keyOf(reached);
        if (seen.has(key)) continue;
        if (seen.add(key).size > most) return undefined;
        next.push(reached);
      }
    }
    layer = next;
  }
  return { visited: seen.size };
}
