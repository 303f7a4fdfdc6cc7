import { clearedBy, tokenOf } from '../board';
import type { Graph } from '../search/explore';

/** For each position: the length of a shortest line to it, the arrows cleared, and that line. */
export function shortestLines({ space, size, firstEdge, edges }: Graph) {
  const { board } = space;
  const depths = new Array<number>(size).fill(size);
  const cleared = new Array<number>(size).fill(0);
  const parents = cleared.slice();
  const moves = cleared.slice();
  depths[size - 1] = 0;
  for (let position = size - 1; position >= 0; position--) {
    for (let edge = firstEdge[position]; edge < firstEdge[position + 1]; edge += 2) {
      const child = edges[edge + 1];
      if (child < 0 || depths[child] <= depths[position] + 1) continue;
      depths[child] = depths[position] + 1;
      cleared[child] = cleared[position] + clearedBy(board, edges[edge]);
      parents[child] = position;
      moves[child] = edges[edge];
    }
  }
  function lineTo(end: number): number[] {
    const line: number[] = [];
    for (let position = end; position !== size - 1; position = parents[position]) {
      line.push(board.tokens[tokenOf(moves[position])].arrow);
    }
    return line.reverse();
  }
  return { depths, cleared, lineTo };
}
