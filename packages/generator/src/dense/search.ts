import type { Job } from '../job';
import { Random, type Seed } from '../random';
import type { Board } from './board';
import { carve, type Manner } from './carve';
import type { DenseRequest } from './options';
import { topUp } from './top-up';
import { trim } from './trim';

/** The budget, in cells carved. A small board gets more attempts, as luck counts for more there. */
const WORK = 400_000;
const MOST_ATTEMPTS = 1000;
const LENGTH_STEP = 1.15;
/** Shorter arrows would allow more waves, but on a board of dominoes. */
const SHORTEST_SHARE = 0.4;
const THRIFT_STEP = 0.25;

/** The first board that meets the request, or the nearest if none does. */
export function* searchBoards(request: DenseRequest, seed: Seed): Job<Board> {
  const attempts = Math.min(MOST_ATTEMPTS, Math.ceil(WORK / (request.width * request.height)));
  let manner = { length: Math.min(usualLength(request), request.maxLength), thrift: 0 };
  let nearest: Board | undefined;
  for (let attempt = 0; attempt < attempts; attempt++) {
    yield { stage: 'build', spent: attempt / attempts };
    const random = new Random(seed, 'dense', attempt);
    const board = carve(request, manner, random);
    if (board.covered < request.cells) {
      topUp(board, request, random);
      trim(board, request);
    }
    if (shortfall(board, request) === 0) return board;
    if (!nearest || shortfall(board, request) < shortfall(nearest, request)) nearest = board;
    manner = adjusted(manner, board, request);
  }
  return nearest as Board;
}

/** The share of cells that is missing plus the share of waves. Carving never overshoots waves. */
function shortfall({ covered, waves }: Board, request: DenseRequest): number {
  return Math.max(0, 1 - covered / request.cells) + (1 - waves / (request.waves ?? waves));
}

/** The mean length that looks right on a board of this size. */
function usualLength({ width, height }: DenseRequest): number {
  return 5 + (width + height) / 10;
}

/** Too few waves call for more arrows. Running out of waves calls for longer ones. */
function adjusted({ length, thrift }: Manner, board: Board, request: DenseRequest): Manner {
  if (board.waves < (request.waves ?? 0)) {
    const shortest = usualLength(request) * SHORTEST_SHARE;
    return {
      length: Math.max(shortest, length / LENGTH_STEP),
      thrift: Math.max(-1, thrift - THRIFT_STEP),
    };
  }
  return {
    length: Math.min(request.maxLength, length * LENGTH_STEP),
    thrift: Math.min(1, thrift + THRIFT_STEP),
  };
}
