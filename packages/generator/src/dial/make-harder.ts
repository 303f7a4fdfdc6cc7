// `makeHarder` for a dial level: a random sample of the boards that differ from it in one piece. They
// are ranked on the bitboard, and the solver then measures the best, at most one for each piece.

import type { Cell, DialLevel, DialLevelJson } from '@arrow-exodus/core';
import {
  aCell,
  arrayOf,
  checkOptions,
  integerFrom,
  Random,
  type Task,
} from '@arrow-exodus/core/internal';
import type { DialMeasures } from '@arrow-exodus/solver';
import { analyzeTask } from '@arrow-exodus/solver/internal';
import { WorkBudget } from '../budget';
import { LEVEL_CHECKS, type LevelOptions } from '../options';
import { fairnessFaults } from '../requirements/dial-fairness';
import { unmeasured } from '../requirements/misses';
import { Bitboard, MOST_DIAL_PIECES, type PlacedPiece } from './bitboard';
import { blindSpans, isSolvable, parOf, turnsOfBots } from './measures';
import { Mutator } from './mutations';
import { DIAL_SEARCH_CHECKS, type DialSearchOptions, readDialLevel } from './options';
import { bestBotTurns, withPieces } from './results';
import { type Shape, shapesOf } from './shapes';

/** What to ask of `makeHarder` for a dial level. */
export interface HarderDialOptions extends DialSearchOptions, LevelOptions {
  /** A piece on one of these cells stays as it is, and an empty one stays empty. */
  readonly pinned?: readonly Cell[];
  /** The most suggestions to give. Default 3. */
  readonly count?: number;
}

/** An edit to one piece that makes a dial level harder. */
export interface DialSuggestion {
  /** The piece's index in `level`. */
  readonly piece: number;
  /** The one edit, in a list as a flight suggestion has it. */
  readonly edits: readonly DialEdit[];
  /** The level after this edit alone. */
  readonly level: DialLevel;
  readonly analysis: DialMeasures;
  /** The rise in par, and in the turns of the bot that does best. */
  readonly gain: { readonly minTurns: number; readonly botTurns: number };
}

/** One small change to a dial level. */
export interface DialEdit {
  /** `aim` turns a needle. `reshape` lays a piece anew, in its place or elsewhere. */
  readonly kind: 'aim' | 'reshape' | 'add';
  /** The piece's cells after it. */
  readonly cells: readonly Cell[];
  /** The change in English. */
  readonly sentence: string;
}

/** What `makeHarder` returns for a dial level. Suggestions come best first, and may be none. */
export type DialHarderResult =
  | { readonly ok: true; readonly before: DialMeasures; readonly suggestions: DialSuggestion[] }
  | { readonly ok: false; readonly gate: 'solvable' | 'budget'; readonly message: string };

interface EditedBoard {
  readonly board: Bitboard;
  readonly piece: number;
  readonly kind: DialEdit['kind'];
  readonly hardness: number;
}

const DEFAULT_DIAL_EDIT_BUDGET = 20_000;
/** Enough to search for par, too little to wait for the audit of a candidate that is then dropped. */
const SCREENING_BUDGET = 2000;
const MOST_SCREENED = 300;

export function* makeDialLevelHarder(
  json: DialLevelJson,
  given: HarderDialOptions,
): Task<DialHarderResult> {
  const options = checkOptions(given, {
    ...DIAL_SEARCH_CHECKS,
    ...LEVEL_CHECKS,
    pinned: arrayOf(aCell),
    count: integerFrom(1, MOST_DIAL_PIECES),
  });
  const level = readDialLevel(json, options);
  const budget = new WorkBudget(options.budget ?? DEFAULT_DIAL_EDIT_BUDGET);
  const before = yield* budget.run(analyzeTask(level, { budget: SCREENING_BUDGET }));
  if (!before.solvable) {
    const { gate, message } = unmeasured(before.verdict);
    return { ok: false, gate, message };
  }

  const byPiece = new Map<number, DialSuggestion>();
  let screened = 0;
  for (const candidate of yield* harderBoards(Bitboard.of(level), options, budget)) {
    if (byPiece.has(candidate.piece)) continue;
    if (byPiece.size === (options.count ?? 3) || screened++ === MOST_SCREENED) break;
    yield budget.progress('verify');
    const suggestion = yield* budget.run(verified(candidate, level, before));
    if (suggestion) byPiece.set(candidate.piece, suggestion);
  }
  return { ok: true, before, suggestions: [...byPiece.values()] };
}

/** Par counts first, and the best bot's turns settle ties. */
function hardnessOf(board: Bitboard): number {
  return parOf(board).turns * 1000 + Math.min(...turnsOfBots(board));
}

/** Hardest first. Among equals a turned needle, the smallest edit, comes first. */
function* harderBoards(
  start: Bitboard,
  options: HarderDialOptions,
  budget: WorkBudget,
): Task<EditedBoard[]> {
  const { seed = 0, family = 'tangles' } = options;
  const pinned = new Set(options.pinned?.map(String));
  const isUnpinned = ({ cells }: Shape) => !cells.some((cell) => pinned.has(`${cell}`));
  const random = new Random(seed, 'harder');
  const shapes = (yield* shapesOf(start.grid, family, budget)).filter(isUnpinned);
  const mutator = yield* Mutator.of(start.grid, { shapes, symmetry: 1, fixed: 0 }, random, budget);
  const aims = start.pieces.flatMap(({ shape, dir }, piece) =>
    [5, 4, 3, 2, 1].map((turn) => start.with(piece, { shape, dir: (dir + turn) % 6 })),
  );
  const mayAdd = start.pieces.length < MOST_DIAL_PIECES;
  const [hardnessBefore, blindBefore] = [hardnessOf(start), blindSpans(start)];

  const found = new Map<string, EditedBoard>();
  while (!budget.isSpent) {
    if (budget.count()) yield budget.progress('search');
    const board =
      aims.pop() ?? (mayAdd && random.chance(0.3) ? mutator.add(start) : mutator.reshape(start));
    if (!board) continue;
    const piece = board.pieces.findIndex((placed, i) => placed !== start.pieces[i]);
    const old = start.pieces[piece] as PlacedPiece | undefined;
    if (old && !isUnpinned(old.shape)) continue;
    if (blindSpans(board) > blindBefore || !isSolvable(board)) continue;
    const hardness = hardnessOf(board);
    if (hardness <= hardnessBefore) continue;
    const { shape, dir } = board.pieces[piece];
    const kind = !old ? 'add' : `${old.shape.body}` === `${shape.body}` ? 'aim' : 'reshape';
    const key = `${piece} ${dir} ${shape.body}`;
    if (!found.has(key)) found.set(key, { board, piece, kind, hardness });
  }
  return [...found.values()].sort((a, b) => b.hardness - a.hardness);
}

/** A candidate as the solver measures it, unless it fails a test of fairness that the level passed. */
function* verified(
  { board, piece, kind }: EditedBoard,
  original: DialLevel,
  before: DialMeasures,
): Task<DialSuggestion | undefined> {
  const { shape, dir } = board.pieces[piece];
  const pieces = [...original.pieces];
  pieces[piece] = { ...pieces[piece], cells: shape.cells, dir };
  const level = withPieces(original, pieces);
  const screened = yield* analyzeTask(level, { budget: SCREENING_BUDGET });
  const knownFaults = fairnessFaults(before);
  if (!screened.solvable) return undefined;
  if (fairnessFaults(screened).some((fault) => !knownFaults.includes(fault))) return undefined;
  const analysis = (yield* analyzeTask(level)) as DialMeasures;
  const gain = {
    minTurns: analysis.minTurns - before.minTurns,
    botTurns: bestBotTurns(analysis) - bestBotTurns(before),
  };
  const { cells } = level.pieces[piece];
  const place = cells.map((cell) => `(${cell})`).join(' ');
  const sentence = {
    aim: `Turn the needle of piece ${piece} to heading ${dir}.`,
    reshape: `Lay piece ${piece} on ${place}, with heading ${dir}.`,
    add: `Add a piece on ${place}, with heading ${dir}.`,
  }[kind];
  return { piece, edits: [{ kind, cells, sentence }], level, analysis, gain };
}
