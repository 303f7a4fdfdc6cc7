// Stages 5 and 6: anneals a draft toward its target, and then checks the result afresh.

import type { Task } from '@arrow-exodus/core/internal';
import { findTrapTask } from '@arrow-exodus/solver/internal';
import { anneal, type Scored } from '../../anneal';
import type { WorkBudget } from '../../budget';
import { missesOf, unmeasured } from '../../requirements/misses';
import { extrasFor } from '../../requirements/requirements';
import { analyzeWithin, furtherFindings, positionsWithin, THOROUGH } from '../analysis';
import { constructionOf, draftOf } from '../draft/convert';
import type { Draft } from '../draft/draft';
import type { SolvedDraft } from '../draft/simulator';
import { removableParts, withoutPart } from '../idle-parts';
import type { MutationContext } from '../mechanics/operators';
import { type FlightResult, failure } from '../results';
import { CostFunction, REJECTED, type Target } from './cost';
import { type FlightCandidate, Neighbourhood } from './neighbourhood';
import { POLISHED, tidinessFaults } from './tidiness';

const TEMPERATURE = 0.01;
/** A step costs about the square of the arrows, plus the cells. A pause is due after this much. */
const STEP_COST_PER_PAUSE = 8000;
/** Mutations that cannot be won are cheap, but they must use up the budget too. */
const FAILURES_PER_WORK = 32;
/** Looking for idle parts plays the level once for each part. */
const IDLE_SEARCHES = 20;

/** One search: what it may change, and how long it goes on without a new best. */
interface Improvement {
  readonly context: MutationContext;
  readonly patience: number;
  readonly isAllowed?: (draft: SolvedDraft) => boolean;
}

/** The best candidate that annealing reaches from `start`, or nothing if that cannot be won. */
export function* improve(
  start: Draft,
  target: Target,
  search: Improvement,
  budget: WorkBudget,
): Task<Scored<FlightCandidate> | undefined> {
  // Explaining every trap costs more than all else, and most levels pass, so it is left till last.
  const { explainedShare, ...requirements } = target.requirements;
  const rough = yield* annealDraft(start, { ...target, requirements }, search, budget);
  if (!explainedShare || rough?.cost !== 0) return rough;
  return yield* annealDraft(rough.state.draft, target, search, budget);
}

function* annealDraft(
  start: Draft,
  target: Target,
  { context, patience, isAllowed }: Improvement,
  budget: WorkBudget,
): Task<Scored<FlightCandidate> | undefined> {
  const costs = new CostFunction(target, budget);
  const neighbourhood = new Neighbourhood(start, context, isAllowed);

  let failures = 0;
  function neighbourOf(current: FlightCandidate): FlightCandidate | undefined {
    const neighbour = neighbourhood.neighbourOf(current);
    if (neighbour || ++failures % FAILURES_PER_WORK === 0) budget.work++;
    return neighbour;
  }

  /** Idle parts are dear to find, so they are looked for and removed only once all else is met. */
  function* score(state: FlightCandidate, limit: number): Task<Scored<FlightCandidate>> {
    const cost = yield* costs.costOf(state, limit);
    if (cost > 0 || !target.requirements.noIdleParts) return { state, cost };
    const { level, witness } = constructionOf(state.draft);
    const analysis = yield* costs.analyze(level, { idleParts: true }, IDLE_SEARCHES);
    if (!analysis.solvable || !analysis.idleParts) return { state, cost: REJECTED };
    // One at a time, since two parts may each be idle only while the other stays.
    const [idle] = removableParts(analysis.idleParts, target.kept, target.pinned);
    if (!idle) return { state, cost };
    const next = neighbourhood.candidateOf(draftOf({ level: withoutPart(level, idle), witness }));
    return next ? yield* score(next, REJECTED) : { state, cost: REJECTED };
  }

  const first = neighbourhood.candidateOf(start);
  if (!first) return undefined;
  const scored = yield* score(first, REJECTED);
  budget.work++;
  const stepCost = start.arrows.length * start.arrows.length + start.grid.size;
  const stepsBetweenPauses = Math.ceil(STEP_COST_PER_PAUSE / stepCost);
  const settings = { stage: 'refine', temperature: TEMPERATURE, patience, stepsBetweenPauses };
  return yield* anneal(scored, { ...settings, neighbourOf, score }, context.random, budget);
}

/** Analyzes a search's best candidate afresh. Nothing that the search believed of it is trusted. */
export function* finalResult(
  { draft, widths }: FlightCandidate,
  target: Target,
  budget: WorkBudget,
): Task<FlightResult> {
  const { requirements, cap } = target;
  const { level, witness } = constructionOf(draft);
  const work = budget.used;
  const analysis = yield* analyzeWithin(budget, THOROUGH, level, extrasFor(requirements));
  if (!analysis.solvable) return failure([unmeasured(analysis.verdict)], work);

  const idleParts =
    analysis.idleParts && removableParts(analysis.idleParts, target.kept, target.pinned);
  const trap = requirements.noTraps
    ? yield* budget.run(findTrapTask(level, { budget: positionsWithin(budget, THOROUGH) }))
    : undefined;
  const further = yield* furtherFindings(budget, level, requirements);
  const misses = missesOf(level, { ...analysis, ...further, idleParts, trap }, requirements);
  const widest = Math.max(...widths);
  if (target.isCapRequired && widest > cap) {
    const message = `a step of the witness has ${widest} legal moves, and the cap is ${cap}`;
    misses.push({ gate: 'cap', message, found: widest, wanted: { max: cap } });
  }
  if (target.tidiness === POLISHED && tidinessFaults(draft, POLISHED) > 0) {
    misses.push({ gate: 'layout', message: 'the board looks bare or lopsided' });
  }
  if (misses.length === 0) return { ok: true, level, witness, analysis, work };
  return { ...failure(misses, work), nearest: { level, witness, analysis } };
}
