// Builds the graph of positions under a caller's own rules, by breadth-first search. A topological
// sort then orders it for the measures, and shows whether play can go round in a circle.
import type { Task } from '@arrow-exodus/core/internal';
import { type Graph, grown, lineTo, parentsFirst, START } from '../graph/graph';
import type { CheckedRules } from './checked-rules';
import { circleError, type MoveName, RulesError } from './rules';

/**
 * Every position that play can reach, breadth first. Gives nothing when out of budget, unless the
 * part that it has seen goes round in a circle.
 */
export function* explore<State, Move extends MoveName>(
  game: CheckedRules<State, Move>,
  start: State,
): Task<Graph | undefined> {
  const nodes = new Map([[game.keyOf(start), START]]);
  const numbers = new Map<Move, number>();
  /** By node. A state is let go once it has its edges. */
  const waiting: (State | undefined)[] = [undefined, start];
  const left = [0];
  const won = new Set<number>();
  let firstEdge = new Int32Array(1024);
  let edges = new Int32Array(1024);
  let end = 0;
  let fits = game.admit(game.keyOf(start));
  for (const [key, node] of nodes) {
    const state = waiting[node] as State;
    waiting[node] = undefined;
    const moves = fits ? game.movesAt(state) : [];
    if (fits && moves.length === 0 && game.isWon(state)) won.add(node);
    left.push(fits ? piecesLeftAt(game, state) : 0);
    if (end + 2 * moves.length > edges.length) edges = grown(edges, end + 2 * moves.length);
    for (const [i, move] of moves.entries()) {
      // A change to the state shows after the first move, or at the latest after the last.
      const next = game.after(state, move, i === 0 || i === moves.length - 1 ? key : undefined);
      const nextKey = game.keyOf(next);
      if (!nodes.has(nextKey)) {
        fits = game.admit(nextKey);
        if (!fits) break;
        nodes.set(nextKey, waiting.push(next) - 1);
      }
      if (!numbers.has(move)) numbers.set(move, numbers.size);
      edges[end++] = numbers.get(move) as number;
      edges[end++] = nodes.get(nextKey) as number;
      yield game.progress;
    }
    if (node + 2 > firstEdge.length) firstEdge = grown(firstEdge);
    firstEdge[node + 1] = end;
  }
  const positions = {
    moveCount: numbers.size,
    isWon: (node: number) => won.has(node),
    piecesLeft: (node: number) => left[node],
    copiesOf: () => 1,
  };
  const graph = { positions, size: waiting.length, firstEdge, edges, progress: game.progress };
  const order = yield* parentsFirst(graph);
  if (order.length < graph.size) throw circleIn({ ...graph, order }, [...numbers.keys()]);
  return fits ? { ...graph, order } : undefined;
}

function piecesLeftAt<State>({ rules }: CheckedRules<State, MoveName>, state: State): number {
  const count = rules.piecesLeft ? rules.piecesLeft(state) : 0;
  if (typeof count === 'number' && count >= 0) return count;
  throw new RulesError(`rules.piecesLeft: expected a count, found ${String(count)}`);
}

/**
 * Each node that `order` lacks has a parent that it lacks, so going back comes round in a circle.
 */
function circleIn(graph: Graph, names: readonly MoveName[]): RulesError {
  const { size, firstEdge, edges, order } = graph;
  const ordered = new Set(order);
  const wayIn = new Map<number, { parent: number; move: number }>();
  for (let parent = size - 1; parent >= START; parent--) {
    if (ordered.has(parent)) continue;
    for (let edge = firstEdge[parent]; edge < firstEdge[parent + 1]; edge += 2) {
      wayIn.set(edges[edge + 1], { parent, move: edges[edge] });
    }
  }
  const back = (node: number) => wayIn.get(node) as { parent: number; move: number };
  let [first] = wayIn.keys();
  for (const seen = new Set(); !seen.has(first); first = back(first).parent) seen.add(first);
  const circle: number[] = [];
  for (let node = first; circle.length === 0 || node !== first; node = back(node).parent) {
    circle.push(back(node).move);
  }
  const named = (moves: number[]) => moves.map((move) => names[move]);
  return circleError(named(lineTo(first, graph)), named(circle.reverse()));
}
