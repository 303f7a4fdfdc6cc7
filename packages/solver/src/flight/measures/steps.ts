import { tokenOf } from '../board';
import type { Graph } from '../search/explore';

export function isTight(legal: number, safe: number): boolean {
  return legal > 0 && 2 * safe <= legal;
}

/** Tells which steps of a graph of live positions are tight, and which are fresh. */
export class Steps {
  readonly #graph: Graph;
  /** By token, the position last stood on where its move is fatal. */
  readonly #fatalAt: number[];
  #previous = -2;

  constructor(graph: Graph) {
    this.#graph = graph;
    this.#fatalAt = new Array<number>(graph.space.board.tokens.length).fill(-1);
  }

  legalAt(position: number): number {
    const { firstEdge } = this.#graph;
    return (firstEdge[position + 1] - firstEdge[position]) >> 1;
  }

  /** Makes `position` the one that steps are taken from, and counts its safe moves. */
  standOn(position: number): number {
    const { firstEdge, edges } = this.#graph;
    let safe = 0;
    for (let edge = firstEdge[position]; edge < firstEdge[position + 1]; edge += 2) {
      if (edges[edge + 1] >= 0) safe++;
      else this.#fatalAt[tokenOf(edges[edge])] = position;
    }
    this.#previous = position;
    return safe;
  }

  /** Whether `position` has a fatal move that the one stood on did not. */
  hasNewTrap(position: number): boolean {
    const { firstEdge, edges } = this.#graph;
    for (let edge = firstEdge[position]; edge < firstEdge[position + 1]; edge += 2) {
      if (edges[edge + 1] < 0 && this.#fatalAt[tokenOf(edges[edge])] !== this.#previous)
        return true;
    }
    return false;
  }
}
