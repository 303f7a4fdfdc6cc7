import type { Cell, DialLevel, DialLevelJson } from '@arrow-exodus/core';
import { analyze, analyzeAsync, type DialMeasures } from '@arrow-exodus/solver';
import { Effort } from '../effort';
import { type HarderResultOf, unmeasurable } from '../harder-result';
import { ignoredIn } from '../ignored';
import { type AsyncJob, awaiting, type Job, runJob } from '../job';
import { checkCells, checkWhole } from '../option-checks';
import { Random } from '../random';
import { fairnessFaults } from '../requirements/dial-fairness';
import { readDraft, withPieces } from './draft';
import { Editor } from './editor';
import { shapesOf } from './families';
import { bestBotTurns } from './gates';
import { type Layout, MOST_PIECES } from './layout';
import { BOTS, blindSpans, botTurns, isSolvable, parOf } from './measure';
import { checkOptions, type DialJobOptions } from './options';
import type { Shape } from './shape';

/** What to ask of `makeHarder` for a dial level. */
export interface HarderDialOptions extends DialJobOptions {
  /** A piece on one of these cells stays as it is, and an empty one stays empty. */
  readonly pinned?: readonly Cell[];
  /** The most suggestions to give. Default 3. */
  readonly count?: number;
}

/** An edit to one piece that makes a dial level harder. */
export interface DialSuggestion {
  /** `aim` turns a needle. `reshape` lays a piece anew, in its place or elsewhere. */
  readonly kind: 'aim' | 'reshape' | 'add';
  /** The piece's index in `level`. */
  readonly piece: number;
  /** Its cells after the edit. */
  readonly cells: readonly Cell[];
  /** The same edit, in the form that a flight suggestion has. */
  readonly edits: readonly DialEdit[];
  /** The level after this edit alone. */
  readonly level: DialLevel;
  readonly analysis: DialMeasures;
  /** The rise in par, and in the turns of the bot that does best. */
  readonly gain: { readonly minTurns: number; readonly botTurns: number };
}

/** One small change to a dial level. */
export interface DialEdit {
  readonly kind: DialSuggestion['kind'];
  /** The piece's cells after it. */
  readonly cells: readonly Cell[];
  /** The change in English. */
  readonly sentence: string;
}

/** What `makeHarder` returns for a dial level. */
export type DialHarderResult = HarderResultOf<DialMeasures, DialSuggestion>;

interface Candidate {
  readonly layout: Layout;
  readonly piece: number;
  readonly kind: DialSuggestion['kind'];
  readonly hardness: number;
}

const DEFAULT_BUDGET = 20_000;
/** Enough to search for par, too little to wait for the audit of a candidate that is then dropped. */
const SCREENING_BUDGET = 2000;
const MOST_SCREENED = 300;

/**
 * Edits that each raise par, or else make the best bot waste more turns; the best first, and at most
 * one for each piece. None fails a part of the fairness gate that the level passes. The list is empty
 * if no such edit was found, or if the level cannot be cleared as it is.
 *
 * @throws {LevelError} if the level is invalid.
 * @deprecated Use `makeHarder`, which takes a dial level too, and says why there is no suggestion.
 */
export async function makeDialHarder(
  json: DialLevelJson,
  options: HarderDialOptions = {},
): Promise<DialSuggestion[]> {
  const result = await hardenDial(json, options);
  return result.ok ? result.suggestions : [];
}

export async function hardenDial(
  json: DialLevelJson,
  options: HarderDialOptions,
): Promise<DialHarderResult> {
  checkOptions(options, ['pinned', 'count']);
  checkCells('pinned', options.pinned);
  checkWhole('count', options.count, 1, MOST_PIECES);
  const { level, layout } = readDraft(json);
  const before = analyze(level, { budget: SCREENING_BUDGET });
  if (!before.solvable) return { ...unmeasurable(before.verdict), ...ignoredIn(json) };
  const effort = new Effort(options.budget ?? DEFAULT_BUDGET);

  function* search(measures: DialMeasures): AsyncJob<DialSuggestion[]> {
    const candidates = yield* harderLayouts(layout, options, effort);
    const byPiece = new Map<number, DialSuggestion>();
    let screened = 0;
    for (const candidate of candidates) {
      if (byPiece.has(candidate.piece)) continue;
      if (byPiece.size === (options.count ?? 3) || screened++ === MOST_SCREENED) break;
      yield effort.progress('verify');
      const suggestion = yield* verified(candidate, level, measures);
      if (suggestion) byPiece.set(candidate.piece, suggestion);
    }
    return [...byPiece.values()];
  }
  const suggestions = await runJob(search(before), options);
  return { ok: true, before, suggestions, ...ignoredIn(json) };
}

/** Par counts first, and the best bot's turns settle ties. */
function hardnessOf(layout: Layout): number {
  return parOf(layout).turns * 1000 + Math.min(...BOTS.map((bot) => botTurns(layout, bot)));
}

/** Hardest first. Among equals a turned needle, the smallest edit, comes first. */
function* harderLayouts(
  start: Layout,
  options: HarderDialOptions,
  effort: Effort,
): Job<Candidate[]> {
  const { seed = 0, family = 'tangles' } = options;
  const pinned = new Set(options.pinned?.map(String));
  const isLoose = ({ cells }: Shape) => !cells.some((cell) => pinned.has(`${cell}`));
  const random = new Random(seed, 'harder');
  const shapes = (yield* shapesOf(start.grid, family, effort)).filter(isLoose);
  const editor = yield* Editor.of(start.grid, { shapes, symmetry: 1, fixed: 0 }, random, effort);
  const aims = start.pieces.flatMap(({ shape, dir }, piece) =>
    [5, 4, 3, 2, 1].map((turn) => start.with(piece, { shape, dir: (dir + turn) % 6 })),
  );
  const mayAdd = start.pieces.length < MOST_PIECES;
  const [hardnessBefore, blindBefore] = [hardnessOf(start), blindSpans(start)];

  const found = new Map<string, Candidate>();
  while (!effort.isSpent) {
    if (effort.count()) yield effort.progress('search');
    const layout =
      aims.pop() ?? (mayAdd && random.chance(0.3) ? editor.add(start) : editor.reshape(start));
    if (!layout) continue;
    const piece = layout.pieces.findIndex((placed, i) => placed !== start.pieces[i]);
    const old = start.pieces.at(piece);
    if (old && !isLoose(old.shape)) continue;
    if (blindSpans(layout) > blindBefore || !isSolvable(layout)) continue;
    const hardness = hardnessOf(layout);
    if (hardness <= hardnessBefore) continue;
    const { shape, dir } = layout.pieces[piece];
    const kind = !old ? 'add' : `${old.shape.body}` === `${shape.body}` ? 'aim' : 'reshape';
    const key = `${piece} ${dir} ${shape.body}`;
    if (!found.has(key)) found.set(key, { layout, piece, kind, hardness });
  }
  return [...found.values()].sort((a, b) => b.hardness - a.hardness);
}

function* verified(
  { layout, piece, kind }: Candidate,
  original: DialLevel,
  before: DialMeasures,
): AsyncJob<DialSuggestion | undefined> {
  const { shape, dir } = layout.pieces[piece];
  const edited = { ...original.pieces[piece], cells: shape.cells, dir };
  const level = withPieces(original, original.pieces.toSpliced(piece, 1, edited));
  const screened = analyze(level, { budget: SCREENING_BUDGET });
  const knownFaults = fairnessFaults(before);
  if (!screened.solvable) return undefined;
  if (fairnessFaults(screened).some((fault) => !knownFaults.includes(fault))) return undefined;
  const analysis = (yield* awaiting((signal) => analyzeAsync(level, { signal }))) as DialMeasures;
  const gain = {
    minTurns: analysis.minTurns - before.minTurns,
    botTurns: bestBotTurns(analysis) - bestBotTurns(before),
  };
  const { cells } = level.pieces[piece];
  const sentence = {
    aim: `Turn the needle of piece ${piece} to heading ${dir}.`,
    reshape: `Lay piece ${piece} on ${cells.join(' ')}, with heading ${dir}.`,
    add: `Add a piece on ${cells.join(' ')}, with heading ${dir}.`,
  }[kind];
  return { kind, piece, cells, edits: [{ kind, cells, sentence }], level, analysis, gain };
}
