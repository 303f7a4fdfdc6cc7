import type { FlightBot } from '../results';
import type { Space } from '../search/space';
import { courseOn, effectOf, SPENDS, type Token, tokenOf } from '../ways/model';
import { fly } from '../ways/position';
import type { Setup } from '../ways/setup';
import type { LiveGraph } from './live-graph';

type Score = (token: Token, move: number, node: number, depth: number) => number;

/** Whether each bot wins. A bot has lost once it makes a fatal move. */
export function botsOf(graph: LiveGraph, { terrain }: Setup): Record<FlightBot, boolean> {
  const width = terrain[0].length;
  const height = terrain.length;
  const thrifty: Score = (_, move) => (effectOf(move) === SPENDS ? 1 : 0);
  return {
    peel: wins(graph, ({ at }) => Math.min(at[0], at[1], width - 1 - at[0], height - 1 - at[1])),
    shortest: wins(graph, (token, _, node, depth) => cellsEntered(graph.space, token, node, depth)),
    scan: wins(graph, () => 0),
    thrifty: wins(graph, thrifty),
    spinnersFirst: wins(graph, (token, move) => thrifty(token, move, 0, 0) + (token.spins ? 0 : 2)),
  };
}

function wins({ space, firstEdge, edges, rankOf }: LiveGraph, score: Score): boolean {
  const { tokens } = space.model;
  for (let node = 0, depth = 0; rankOf[node] > 0; depth++) {
    let chosen: Token | undefined;
    let lowest = 0;
    let next = -1;
    for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge += 2) {
      const token = tokens[tokenOf(edges[edge])];
      const cost = score(token, edges[edge], node, depth);
      if (
        chosen &&
        (cost - lowest || token.at[1] - chosen.at[1] || token.at[0] - chosen.at[0]) > 0
      ) {
        continue;
      }
      chosen = token;
      lowest = cost;
      next = edges[edge + 1];
    }
    if (!chosen) return true;
    node = next;
  }
  return false;
}

function cellsEntered({ model, keys }: Space, token: Token, node: number, depth: number): number {
  const { route } = courseOn(token, depth);
  return fly(model, route, keys, node * model.words)?.length ?? 0;
}
