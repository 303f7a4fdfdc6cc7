import type { Effort } from '../../effort';
import type { AsyncJob } from '../../job';
import type { Random } from '../../random';
import { constructionOf, draftOf } from '../draft/convert';
import type { Draft } from '../draft/draft';
import type { Plan } from '../draft/schedule';
import { without } from '../idle';
import type { Licence } from '../mechanics/kit';
import { type Aim, HOPELESS, Judge } from './judge';
import { type Proposal, Proposer } from './propose';

/** A plan, and how far it is from the aim. */
export interface Scored {
  readonly plan: Plan;
  readonly cost: number;
}

const TEMPERATURE = 0.01;
/** A mutation costs about the square of the arrows, and the cells. */
const COST_BETWEEN_REPORTS = 8000;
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
  effort: Effort,
): AsyncJob<Scored | undefined> {
  // Explaining every trap costs more than all else, and most levels pass, so it is left till last.
  const { explainedShare, ...gates } = aim.gates;
  const rough = yield* descend(start, { ...aim, gates }, licence, patience, effort);
  if (!explainedShare || rough?.cost !== 0) return rough;
  return yield* descend(rough.plan, aim, licence, patience, effort);
}

function* descend(
  start: Draft,
  aim: Aim,
  licence: Licence,
  patience: number,
  effort: Effort,
): AsyncJob<Scored | undefined> {
  const judge = new Judge(aim, effort);
  const proposer = new Proposer(start, licence);

  /** Idle parts are dear to find, so they are looked for only once all else is met. */
  function* score(proposal: Proposal, limit: number): AsyncJob<Scored> {
    const { plan } = proposal;
    const cost = yield* judge.cost(proposal, limit);
    if (cost > 0 || !aim.gates.noIdleParts) return { plan, cost };
    const { level, witness } = constructionOf(plan);
    const idle = yield* judge.idlePartsOf(level);
    if (idle?.length === 0) return { plan, cost };
    // One at a time, since two parts may each be idle only while the other stays.
    const next = idle && proposer.propose(draftOf({ level: without(level, idle[0]), witness }));
    return next ? yield* score(next, HOPELESS) : { plan, cost: HOPELESS };
  }

  const first = proposer.propose(start);
  if (!first) return undefined;
  let current = yield* score(first, HOPELESS);
  let best = current;
  let deadline = ++effort.work + patience;
  let sinceReport = 0;
  let failures = 0;

  while (best.cost > 0 && effort.work < deadline && !effort.isSpent) {
    sinceReport += start.arrows.length * start.arrows.length + start.ground.size;
    if (sinceReport > COST_BETWEEN_REPORTS) {
      sinceReport = 0;
      yield effort.progress('refine');
    }
    const proposal = proposer.neighbourOf(current.plan);
    if (proposal || ++failures % FAILURES_PER_WORK === 0) effort.work++;
    if (!proposal) continue;

    const limit = current.cost + tolerance(licence.random);
    const next = yield* score(proposal, limit);
    if (next.cost > limit) continue;
    current = next;
    if (next.cost >= best.cost) continue;
    best = next;
    deadline = effort.work + patience;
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
