import { MECHANICS, type Mechanic, VARIANTS } from '@arrow-exodus/core';
import {
  aBoolean,
  arrayOf,
  type Check,
  type Checks,
  integerFrom,
  OptionError,
  objectOf,
  oneOf,
} from '@arrow-exodus/core/internal';
import type { DenseMechanics } from '../options';

/** The parts that were asked for. */
export type PartRequest = DenseMechanics &
  Required<Pick<DenseMechanics, 'mechanics' | 'limits' | 'traps'>>;

/** The parts at which a trap can be set. The one that has no other use comes first. */
const TRAP_PARTS: readonly Mechanic[] = ['shutter', 'wall', 'one-use'];

/** The arrows that can turn or come to rest, and so have more than one way to leave. */
export const STATEFUL_KINDS: readonly Mechanic[] = ['spinner', 'stepper', 'slider'];

const ARROWS_PER_PART = 25;
const MOST_BY_DEFAULT = 12;

export function partChecks(): Checks<DenseMechanics> {
  const each = (names: readonly string[], check: Check) =>
    objectOf(Object.fromEntries(names.map((name) => [name, check])));
  return {
    mechanics: arrayOf(oneOf(MECHANICS)),
    limits: each(MECHANICS, integerFrom(1)),
    traps: integerFrom(0),
    variant: each(VARIANTS, aBoolean),
  };
}

/** Fills in the defaults of checked options, and refuses parts that no board could have together. */
export function partRequestOf(options: DenseMechanics): PartRequest {
  const { mechanics = [], limits = {}, traps = 0, variant } = options;
  const has = (mechanic: Mechanic) => mechanics.includes(mechanic);
  if (has('one-use') && (has('stepper') || has('slider'))) {
    throw new OptionError('mechanics', 'no level may have one-use tiles with a stepper or slider');
  }
  const fault = faultInTraps({ mechanics, limits, traps });
  if (fault) throw new OptionError('traps', fault);
  return { mechanics, limits, traps, variant };
}

function faultInTraps({ mechanics, limits, traps }: PartRequest): string | undefined {
  const kinds = TRAP_PARTS.filter((part) => mechanics.includes(part));
  if (traps === 0) {
    const isIdle = kinds.includes('shutter');
    return isIdle ? 'a shutter is a trap or it is idle; ask for traps too' : undefined;
  }
  if (kinds.length === 0) return `they need mechanics with one of ${TRAP_PARTS.join(', ')}`;
  const kind = STATEFUL_KINDS.find((each) => mechanics.includes(each));
  if (kind) return `they cannot be counted on a board with a ${kind}`;
  const most = kinds.reduce((sum, part) => sum + (limits[part] ?? traps), 0);
  return most < traps ? `the limits leave room for ${most}, not ${traps}` : undefined;
}

/** The part that each trap is set at: the kinds in turn, as far as their limits allow. */
export function trapParts({ mechanics, limits, traps }: PartRequest): Mechanic[] {
  const kinds = TRAP_PARTS.filter((part) => mechanics.includes(part));
  const parts: Mechanic[] = [];
  for (let round = 0; parts.length < traps; round++) {
    parts.push(...kinds.filter((part) => round < (limits[part] ?? traps)));
  }
  return parts.slice(0, traps);
}

/** How many parts of a kind to aim for on a board of so many arrows. */
export function countToFit({ limits }: PartRequest, mechanic: Mechanic, arrows: number): number {
  return limits[mechanic] ?? Math.min(MOST_BY_DEFAULT, Math.ceil(arrows / ARROWS_PER_PART));
}
