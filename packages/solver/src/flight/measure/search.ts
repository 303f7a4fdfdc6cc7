import { Scratch } from '../../graph/scratch';
import type { Model } from '../compile/model';
import type { StartOrder } from '../decide/topological-pass';
import { breaksAny, masksOf } from './bound-masks';
import { beatBounds, NO_BOUNDS, type Prune, wallBounds } from './cardinality-bounds';
import { moveTablesOf } from './move-table';
import { MultiWordPositions } from './multi-word-positions';
import { OneWordPositions } from './one-word-positions';
import type { PositionStore } from './position-store';
import { inLine, type SymmetryClasses, symmetryClassesOf } from './symmetry';

/** A space, and what keeps a search of it small. */
export interface Search {
  readonly store: PositionStore;
  readonly budget: number;
  /** A further test for lost positions, beyond the space's bounds. */
  readonly isLost?: (node: number) => boolean;
}

/** The others spare more positions, but do not clearly save what they cost. */
const PRUNES_THAT_PAY: readonly Prune[] = ['stranded', 'walls'];

export function storeOf(
  whole: Model,
  classes: SymmetryClasses,
  bounds = NO_BOUNDS,
  scratch = new Scratch(),
): PositionStore {
  const model = inLine(whole, classes);
  const tables = moveTablesOf(model);
  return tables && model.words === 1
    ? new OneWordPositions(model, classes, tables, bounds, scratch)
    : new MultiWordPositions(model, classes, tables, bounds, scratch);
}

export interface SearchSettings {
  readonly budget: number;
  readonly prunes?: readonly Prune[];
  /** Stores a position that is plainly lost all the same, for the measures that look at it. */
  readonly keepsLost?: boolean;
  readonly classes?: SymmetryClasses;
  readonly scratch?: Scratch;
  /** One more test for lost positions, given the words that hold one and where it begins. */
  readonly isRefuted?: (words: Int32Array, at: number) => boolean;
}

/** For a board whose start has no stranded arrow and no deadlock. */
export function searchOf({ precedence, order }: StartOrder, settings: SearchSettings): Search {
  const { model } = precedence;
  const { budget, prunes = PRUNES_THAT_PAY, keepsLost = false, scratch, isRefuted } = settings;
  const classes = settings.classes ?? symmetryClassesOf(model);
  const store = storeOf(
    model,
    classes,
    { always: wallBounds(precedence, prunes), keepsLost },
    scratch,
  );
  const byDepth = beatBounds(precedence, order, prunes).map(masksOf);
  function isLost(node: number): boolean {
    const at = node * model.words;
    const bounds = byDepth[model.pieces.length - store.piecesLeft(node)] ?? [];
    return breaksAny(bounds, store.keys, at) || Boolean(isRefuted?.(store.keys, at));
  }
  return { store, budget, isLost: isRefuted || byDepth.length > 0 ? isLost : undefined };
}
