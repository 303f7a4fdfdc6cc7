// The measure `bots`: whether a level can be won by a fixed rule of thumb, with no thought.
//
// A bot is a greedy player. It ranks the legal moves by its rule and always makes the first, so it
// plays one game. That game is a walk along the finished graph of positions, and needs no search.
import { START } from '../../graph/graph';
import { isLive, type LiveGraph } from '../../graph/live-graph';
import { type Leg, type Piece, routesOn } from '../compile/model';
import { fly } from '../compile/position';
import type { Setup } from '../compile/setup';
import type { PositionStore } from './position-store';

/** The players that never look ahead. The first three are mindless, the last two are habits. */
export type FlightBot = 'peel' | 'shortest' | 'scan' | 'thrifty' | 'spinnersFirst';

/** Whether each bot wins. A bot has lost once it makes a fatal move. */
export function botsOf(
  graph: LiveGraph<PositionStore>,
  { terrain }: Setup,
): Record<FlightBot, boolean> {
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
    readonly graph: LiveGraph<PositionStore>,
    readonly width: number,
    readonly height: number,
  ) {}

  wins(): boolean {
    const { graph } = this;
    const { firstEdge, edges } = graph;
    const pieces = this.#inOrderOfChoice();
    for (; isLive(graph, this.#node); this.#beat++) {
      let chosen = firstEdge[this.#node];
      const end = firstEdge[this.#node + 1];
      if (chosen === end) return true;
      let lowest = end > chosen + 2 ? this.#rankOf(pieces[edges[chosen]]) : 0;
      for (let edge = chosen + 2; edge < end; edge += 2) {
        const rank = this.#rankOf(pieces[edges[edge]]);
        if (rank > lowest) continue;
        chosen = edge;
        lowest = rank;
      }
      this.#node = edges[chosen + 1];
    }
    return false;
  }

  /**
   * The graph lets symmetric pieces go in one order. Here they change places, so that it is this
   * bot's.
   */
  #inOrderOfChoice(): readonly Piece[] {
    const { model, classes } = this.graph.positions;
    if (classes.length === 0) return model.pieces;
    const pieces = model.pieces.slice();
    for (const symmetryClass of classes) {
      const members = symmetryClass.map((piece) => pieces[piece]);
      members.sort((a, b) => this.#rankOf(a) - this.#rankOf(b));
      for (const [i, piece] of symmetryClass.entries()) pieces[piece] = members[i];
    }
    return pieces;
  }

  /** By score, and then in reading order. */
  #rankOf(piece: Piece): number {
    return (this.#scoreOf(piece) * this.height + piece.at[1]) * this.width + piece.at[0];
  }

  #scoreOf(piece: Piece): number {
    switch (this.name) {
      case 'peel': {
        const { at } = piece;
        return Math.min(at[0], at[1], this.width - 1 - at[0], this.height - 1 - at[1]);
      }
      case 'shortest':
        return this.#lastLegOf(routesOn(piece, this.#beat).route).length;
      case 'scan':
        return 0;
      case 'thrifty':
        return +this.#spends(piece);
      case 'spinnersFirst':
        return +this.#spends(piece) + (piece.spins ? 0 : 2);
    }
  }

  #spends(piece: Piece): boolean {
    const { route, twinRoute } = routesOn(piece, this.#beat);
    if (this.#lastLegOf(route).spent.length > 0) return true;
    return twinRoute !== undefined && this.#lastLegOf(twinRoute).spent.length > 0;
  }

  #lastLegOf(route: Leg): Leg {
    const { model, keys } = this.graph.positions;
    return route.fork ? (fly(model, route, keys, this.#node * model.words) as Leg) : route;
  }
}
