import { START } from '../../graph/graph';
import { isLive, type LiveGraph } from '../../graph/live-graph';
import type { FlightBot } from '../results';
import type { Space } from '../search/space';
import { courseOn, type Leg, type Token } from '../ways/model';
import { fly } from '../ways/position';
import type { Setup } from '../ways/setup';

/** `lastLeg` gives the end of the way that a route takes on this move. */
type Score = (token: Token, beat: number, lastLeg: (route: Leg) => Leg) => number;

const thrifty: Score = (token, beat, lastLeg) => {
  const { route, twinRoute } = courseOn(token, beat);
  const spends = lastLeg(route).spent.length > 0 || (twinRoute && lastLeg(twinRoute).spent.length);
  return spends ? 1 : 0;
};

/** Whether each bot wins. A bot has lost once it makes a fatal move. */
export function botsOf(graph: LiveGraph<Space>, { terrain }: Setup): Record<FlightBot, boolean> {
  const width = terrain[0].length;
  const height = terrain.length;
  return {
    peel: wins(graph, ({ at }) => Math.min(at[0], at[1], width - 1 - at[0], height - 1 - at[1])),
    shortest: wins(graph, (token, beat, lastLeg) => lastLeg(courseOn(token, beat).route).length),
    scan: wins(graph, () => 0),
    thrifty: wins(graph, thrifty),
    spinnersFirst: wins(
      graph,
      (token, beat, lastLeg) => thrifty(token, beat, lastLeg) + (token.spins ? 0 : 2),
    ),
  };
}

const readingOrder = (a: Token, b: Token) => a.at[1] - b.at[1] || a.at[0] - b.at[0];

function wins(graph: LiveGraph<Space>, score: Score): boolean {
  const { firstEdge, edges } = graph;
  const { model, keys } = graph.positions;
  let node = START;
  const lastLeg = (route: Leg) =>
    route.fork ? (fly(model, route, keys, node * model.words) as Leg) : route;
  const tokens = inOrderOfChoice(graph.positions, (token) => score(token, 0, lastLeg));
  for (let depth = 0; isLive(graph, node); depth++) {
    let chosen: Token | undefined;
    let lowest = 0;
    let next = -1;
    for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge += 2) {
      const token = tokens[edges[edge]];
      const cost = score(token, depth, lastLeg);
      if (chosen && (cost - lowest || readingOrder(token, chosen)) > 0) continue;
      chosen = token;
      lowest = cost;
      next = edges[edge + 1];
    }
    if (!chosen) return true;
    node = next;
  }
  return false;
}

/** The graph lets kin go in one order. Here they change places, so that it is the bot's. */
function inOrderOfChoice({ model, kin }: Space, score: (token: Token) => number) {
  if (kin.length === 0) return model.tokens;
  const tokens = model.tokens.slice();
  for (const family of kin) {
    const members = family.map((token) => tokens[token]);
    members.sort((a, b) => score(a) - score(b) || readingOrder(a, b));
    for (const [i, token] of family.entries()) tokens[token] = members[i];
  }
  return tokens;
}
