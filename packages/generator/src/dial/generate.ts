import type { DialLevelJson } from '@arrow-exodus/core';
import { Effort } from '../effort';
import { type Ignoring, ignoredIn } from '../ignored';
import { type Job, runJob } from '../job';
import { badOption } from '../option-checks';
import { Random } from '../random';
import type { Scored } from './anneal';
import { authorLine } from './author-line';
import { readDraft, withAdditions } from './draft';
import { Editor } from './editor';
import { shapesOf } from './families';
import { type Goal, judge, miss } from './gates';
import { grow } from './grow';
import { Layout, MOST_PIECES } from './layout';
import { findLock, LOCK_PIECES } from './lock';
import { blindSpans, isSolvable } from './measure';
import {
  checkOptions,
  checkRadius,
  type DialRequest,
  type GenerateDialOptions,
  REQUEST_OPTIONS,
} from './options';
import { pack } from './pack';
import { chapterFor, drawPlan, LOCK_CHAPTER, type Plan } from './presets';
import { refine } from './refine';
import type { DialResult } from './results';
import { HexGrid } from './shape';

const DEFAULT_BUDGET = 1_000_000;
/** A board with pieces already on it can be hopeless, and a designer is waiting. */
const DEFAULT_FILL_BUDGET = 300_000;
/** Any board that has all its pieces is nearer than one that lacks some. */
const MISSING_PIECE_COST = 1000;

/** One attempt's best board. */
interface Attempt extends Scored {
  readonly goal: Goal;
}

/**
 * Makes a dial level that passes the fairness gate and meets the request, or says which gate the
 * nearest board failed. The same options give the same level on every platform.
 */
export async function generateDial(options: GenerateDialOptions = {}): Promise<DialResult> {
  checkOptions(options, [...REQUEST_OPTIONS, 'radius', 'symmetry']);
  const chapter = chapterFor(options);
  const random = new Random(options.seed ?? 0, 'dial');
  const effort = new Effort(options.budget ?? DEFAULT_BUDGET);
  const attempt = () => {
    const plan = drawPlan(chapter, options, random);
    return chapter === LOCK_CHAPTER
      ? buildOnLock(plan, random, effort)
      : buildOn(new Layout(plan.grid), plan, random, effort);
  };
  const best = await runJob(bestOf(attempt, effort), options);
  if (!best) return miss(chapter === LOCK_CHAPTER ? 'lock' : 'pieces', effort.work);
  const witness = chapter === LOCK_CHAPTER ? authorLine(best.layout) : undefined;
  return judge(best.layout.toLevel(), best.goal, effort.work, options, witness);
}

/**
 * Fills a designer's board, which may be empty, until it is fair and meets the request. The pieces
 * that are there stay as they are, first in the list.
 *
 * @throws {LevelError} if those pieces are invalid.
 */
export async function fillDial(
  board: Pick<DialLevelJson, 'radius'> & Partial<DialLevelJson>,
  options: DialRequest = {},
): Promise<DialResult & Ignoring> {
  const draft: DialLevelJson = { rules: 'dial', pieces: [], ...board };
  checkOptions(options, REQUEST_OPTIONS);
  checkRadius(draft.radius);
  const settings = { ...options, radius: draft.radius };
  const isEmpty = draft.pieces?.length === 0;
  const start = isEmpty ? new Layout(HexGrid.of(draft.radius)) : readDraft(draft).layout;
  const drawn = start.pieces.length;
  if (drawn > (options.pieces ?? drawn)) badOption(`pieces: the board already has ${drawn}`);
  // No added piece can repair either of these.
  if (!isSolvable(start)) return miss('solvable', 0);
  if (blindSpans(start) > 0) return miss('blindStates', 0);

  const chapter = chapterFor(settings);
  const random = new Random(options.seed ?? 0, 'fill');
  const effort = new Effort(options.budget ?? DEFAULT_FILL_BUDGET);
  const attempt = () => {
    const plan = drawPlan(chapter, isEmpty ? settings : { ...settings, symmetry: 1 }, random);
    const pieces = options.pieces ?? (isEmpty ? plan.goal.pieces : piecesToFill(start, plan.goal));
    return buildOn(start, { ...plan, goal: { ...plan.goal, pieces } }, random, effort);
  };
  const best = await runJob(bestOf(attempt, effort), options);
  if (!best) return miss('pieces', effort.work);
  const result = await judge(withAdditions(draft, best.layout), best.goal, effort.work, options);
  return { ...result, ...ignoredIn(draft) };
}

/** The preset's count, but at least a few more than are drawn, and no more than have room. */
function piecesToFill(start: Layout, { pieces }: Goal): number {
  const drawn = start.pieces.length;
  const room = Math.floor((start.grid.cells.length - start.coveredCount) / 3);
  return Math.min(Math.max(pieces, drawn + 4), drawn + Math.max(1, room), MOST_PIECES);
}

function* bestOf(
  attempt: () => Job<Attempt | undefined>,
  effort: Effort,
): Job<Attempt | undefined> {
  let best: Attempt | undefined;
  while (best?.cost !== 0 && !effort.isSpent) {
    effort.count();
    yield effort.progress('pack');
    const next = yield* attempt();
    if (next && (!best || next.cost < best.cost)) best = next;
  }
  return best;
}

function* buildOn(
  start: Layout,
  plan: Plan,
  random: Random,
  effort: Effort,
): Job<Attempt | undefined> {
  const fixed = start.pieces.length;
  const editor = yield* editorFor(plan, fixed, random, effort);
  const layout = yield* pack(start, plan.goal.pieces, editor, effort);
  if (layout.pieces.length === 0) return undefined;
  // With nothing that it may edit, the first attempt is as good as any.
  if (fixed === plan.goal.pieces) return { layout, cost: 0, goal: plan.goal };
  return yield* finish(layout, plan, editor, random, effort);
}

function* buildOnLock(plan: Plan, random: Random, effort: Effort): Job<Attempt | undefined> {
  const { grid, family, goal } = plan;
  const lock = yield* findLock(grid, family, random, effort);
  if (!lock) return undefined;
  const shapes = yield* shapesOf(grid, family, effort);
  const grown = yield* grow(Layout.of(lock.level), goal.pieces, shapes, random, effort);
  const editor = yield* editorFor(plan, LOCK_PIECES, random, effort);
  const finished = yield* finish(grown, plan, editor, random, effort);
  // Otherwise every lock would open with the same two turns to the right.
  return random.chance(0.5) ? { ...finished, layout: finished.layout.mirrored() } : finished;
}

function* editorFor(plan: Plan, fixed: number, random: Random, effort: Effort): Job<Editor> {
  const { grid, family, symmetry } = plan;
  const shapes = yield* shapesOf(grid, family, effort);
  return yield* Editor.of(grid, { shapes, symmetry, fixed }, random, effort);
}

function* finish(
  layout: Layout,
  { goal }: Plan,
  editor: Editor,
  random: Random,
  effort: Effort,
): Job<Attempt> {
  const missing = goal.pieces - layout.pieces.length;
  if (missing > 0) return { layout, cost: MISSING_PIECE_COST * missing, goal };
  return { ...(yield* refine(layout, goal, editor, random, effort)), goal };
}
