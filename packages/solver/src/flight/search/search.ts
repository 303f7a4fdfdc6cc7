import { Scratch } from '../../graph/scratch';
import type { Refuter } from '../reasons/refuter';
import type { FlightSearchOptions, Prune } from '../results';
import type { Model } from '../ways/model';
import { inLine, type Kin, kinOf } from './kin';
import { moveTablesOf } from './move-table';
import { NarrowSpace } from './narrow-space';
import { breaksAny, masksOf } from './quota-masks';
import { beatQuotas, NO_QUOTAS, wallQuotas } from './quotas';
import type { Space } from './space';
import { WideSpace } from './wide-space';

/** A space, and what keeps a search of it small. */
export interface Search {
  readonly space: Space;
  readonly budget: number;
  /** A further test for lost positions, beyond the space's quotas. */
  readonly isLost?: (node: number) => boolean;
}

/** The others spare more positions, but do not clearly save what they cost. */
const PRUNES_THAT_PAY: readonly Prune[] = ['stranded', 'walls'];

const MOST_POSITIONS = 2_000_000;
const MOST_BYTES = 700e6;

export function spaceOf(
  whole: Model,
  kin: Kin,
  quotas = NO_QUOTAS,
  scratch = new Scratch(),
): Space {
  const model = inLine(whole, kin);
  const tables = moveTablesOf(model);
  return tables && model.words === 1
    ? new NarrowSpace(model, kin, tables, quotas, scratch)
    : new WideSpace(model, kin, tables, quotas, scratch);
}

/** The budget asked for, or else as many positions of this board as fit well under 1 GB. */
export function budgetOf(model: Model, { budget }: FlightSearchOptions): number {
  // The table, edges and measures of a position, its traps, and its key thrice as keys are moved.
  const bytes = 300 + 20 * model.words;
  return budget ?? Math.min(MOST_POSITIONS, Math.floor(MOST_BYTES / bytes));
}

/**
 * For a board whose start has no stranded arrow and no deadlock. With `keepsLost`, a position that
 * is plainly lost is stored all the same, for the measures that look at it.
 */
export function searchOf(
  refuter: Refuter,
  options: FlightSearchOptions,
  { keepsLost = false, kin = kinOf(refuter.model), scratch = new Scratch() } = {},
): Search {
  const { model } = refuter;
  const prunes = options.prunes ?? PRUNES_THAT_PAY;
  const { survey, order } = refuter.surveyStart();
  const space = spaceOf(model, kin, { always: wallQuotas(survey, prunes), keepsLost }, scratch);
  const byDepth = beatQuotas(survey, order, prunes).map(masksOf);
  const argues = prunes.includes('reasons');
  function isLost(node: number): boolean {
    const at = node * model.words;
    const quotas = byDepth[model.tokens.length - space.piecesLeft(node)] ?? [];
    if (breaksAny(quotas, space.keys, at)) return true;
    return argues && refuter.refute(space.keys, at, Infinity) !== undefined;
  }
  return {
    space,
    budget: budgetOf(model, options),
    isLost: argues || byDepth.length > 0 ? isLost : undefined,
  };
}
