import type { Job } from '../../job';
import type { Random } from '../../random';
import { constructionOf, draftOf } from '../draft/convert';
import type { Draft } from '../draft/draft';
import type { Plan } from '../draft/schedule';
import { removeIdleParts } from '../idle';
import { type Aim, HOPELESS, Judge, type Meter, positionsFor } from './judge';
import type { Licence } from './mutation';
import { addsClutter, mutationsFor, type Proposal, propose } from './propose';

/** A plan, and how far it is from the aim. */
export interface Scored {
  readonly plan: Plan;
  readonly cost: number;
}

const TEMPERATURE = 0.01;
const WORK_BETWEEN_REPORTS = 16;
/** Mutations that cannot be won are cheap, but they must use up the budget too. */
const FAILURES_PER_WORK = 32;

/**
 * Mutates a draft toward an aim, taking a worse neighbour now and then, until it gets there or
 * `patience` candidates in a row bring nothing better. Returns the best that it saw.
 */
export function* anneal(
  start: Draft,
  aim: Aim,
  licence: Licence,
  patience: number,
  meter: Meter,
): Job<Scored | undefined> {
  const { random, keepTerrain } = licence;
  const judge = new Judge(aim, meter);
  const mutations = mutationsFor(licence);

  /** Idle parts are dear to find, so they are looked for only once all else is met. */
  function score(proposal: Proposal, limit: number): Scored {
    const cost = judge.cost(proposal, limit);
    if (cost > 0 || !aim.gates.noIdleParts) return { plan: proposal.plan, cost };
    const { level, witness } = constructionOf(proposal.plan);
    const budget = 20 * positionsFor(level, aim.gates);
    const cleaned = removeIdleParts(level, { keepTerrain, budget });
    if (cleaned === level) return { plan: proposal.plan, cost };
    const next = propose(draftOf({ level: cleaned, witness }), keepTerrain);
    return next ? score(next, HOPELESS) : { plan: proposal.plan, cost: HOPELESS };
  }

  const first = propose(start, keepTerrain);
  if (!first) return undefined;
  let current = score(first, HOPELESS);
  let best = current;
  let deadline = ++meter.work + patience;
  let nextReport = 0;
  let failures = 0;

  while (best.cost > 0 && meter.work < Math.min(deadline, meter.budget)) {
    const draft = random.pick(mutations)(current.plan, licence);
    const proposal = draft && propose(draft, keepTerrain);
    const isUsable = proposal && !addsClutter(current.plan, proposal.plan, licence);
    if (!isUsable && ++failures % FAILURES_PER_WORK !== 0) continue;
    if (++meter.work >= nextReport) {
      nextReport = meter.work + WORK_BETWEEN_REPORTS;
      yield { stage: 'refine', spent: meter.work / meter.budget };
    }
    if (!isUsable) continue;

    const limit = current.cost + tolerance(random);
    const next = score(proposal, limit);
    if (next.cost > limit) continue;
    current = next;
    if (next.cost >= best.cost) continue;
    best = next;
    deadline = meter.work + patience;
  }
  return best;
}

/**
 * How much worse the next candidate may be. Each further step is half as likely, which is the usual
 * annealing rule without `Math.exp`, whose rounding differs between engines.
 */
function tolerance(random: Random): number {
  return TEMPERATURE * (Math.clz32(random.below(0x100000000)) + random.fraction());
}
