import { START } from '../../graph/graph';
import { isLive, type LiveGraph } from '../../graph/live-graph';
import type { FlightBot } from '../results';
import type { Space } from '../search/space';
import { courseOn, type Leg, type Token } from '../ways/model';
import { fly } from '../ways/position';
import type { Setup } from '../ways/setup';

/** Whether each bot wins. A bot has lost once it makes a fatal move. */
export function botsOf(graph: LiveGraph<Space>, { terrain }: Setup): Record<FlightBot, boolean> {
  const width = terrain[0].length;
  const height = terrain.length;
  const wins = (name: FlightBot) => new Bot(name, graph, width, height).wins();
  return {
    peel: wins('peel'),
    shortest: wins('shortest'),
    scan: wins('scan'),
    thrifty: wins('thrifty'),
    spinnersFirst: wins('spinnersFirst'),
  };
}

class Bot {
  #node = START;
  #beat = 0;

  constructor(
    readonly name: FlightBot,
    readonly graph: LiveGraph<Space>,
    readonly width: number,
    readonly height: number,
  ) {}

  wins(): boolean {
    const { graph } = this;
    const { firstEdge, edges } = graph;
    const tokens = this.#inOrderOfChoice();
    for (; isLive(graph, this.#node); this.#beat++) {
      let chosen = firstEdge[this.#node];
      const end = firstEdge[this.#node + 1];
      if (chosen === end) return true;
      let lowest = end > chosen + 2 ? this.#rankOf(tokens[edges[chosen]]) : 0;
      for (let edge = chosen + 2; edge < end; edge += 2) {
        const rank = this.#rankOf(tokens[edges[edge]]);
        if (rank > lowest) continue;
        chosen = edge;
        lowest = rank;
      }
      this.#node = edges[chosen + 1];
    }
    return false;
  }

  /** The graph lets kin go in one order. Here they change places, so that it is this bot's. */
  #inOrderOfChoice(): readonly Token[] {
    const { model, kin } = this.graph.positions;
    if (kin.length === 0) return model.tokens;
    const tokens = model.tokens.slice();
    for (const family of kin) {
      const members = family.map((token) => tokens[token]);
      members.sort((a, b) => this.#rankOf(a) - this.#rankOf(b));
      for (const [i, token] of family.entries()) tokens[token] = members[i];
    }
    return tokens;
  }

  /** By score, and then in reading order. */
  #rankOf(token: Token): number {
    return (this.#scoreOf(token) * this.height + token.at[1]) * this.width + token.at[0];
  }

  #scoreOf(token: Token): number {
    switch (this.name) {
      case 'peel': {
        const { at } = token;
        return Math.min(at[0], at[1], this.width - 1 - at[0], this.height - 1 - at[1]);
      }
      case 'shortest':
        return this.#lastLegOf(courseOn(token, this.#beat).route).length;
      case 'scan':
        return 0;
      case 'thrifty':
        return +this.#spends(token);
      case 'spinnersFirst':
        return +this.#spends(token) + (token.spins ? 0 : 2);
    }
  }

  #spends(token: Token): boolean {
    const { route, twinRoute } = courseOn(token, this.#beat);
    if (this.#lastLegOf(route).spent.length > 0) return true;
    return twinRoute !== undefined && this.#lastLegOf(twinRoute).spent.length > 0;
  }

  #lastLegOf(route: Leg): Leg {
    const { model, keys } = this.graph.positions;
    return route.fork ? (fly(model, route, keys, this.#node * model.words) as Leg) : route;
  }
}
