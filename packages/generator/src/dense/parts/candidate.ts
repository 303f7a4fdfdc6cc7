// A board with parts. Fitting goes by the draft's own precedence graph, but every verdict, measure
// and reason in the result is the solver's.

import { type FlightLevel, mechanicsOf, parseLevel, stateAfter } from '@arrow-exodus/core';
import { codedError, type Random, type Task } from '@arrow-exodus/core/internal';
import { type FlightMeasures, whyDead } from '@arrow-exodus/solver';
import {
  estimateTask,
  findTrapTask,
  quickCountTask,
  solveTask,
} from '@arrow-exodus/solver/internal';
import { PAUSE } from '../../budget';
import { minMovesOf } from '../../requirements/min-moves';
import { extrasFor } from '../../requirements/requirements';
import { type DenseDraft, FLOOR, signAt, type WrittenDraft, writeDraft } from '../draft';
import { AIR } from '../mask/shape';
import type { DenseRequest } from '../request';
import type { DenseMiss, DenseTrap } from '../results';
import type { DenseCandidate } from '../search';
import { fitParts } from './fit';
import { type PartRequest, STATEFUL_KINDS } from './part-request';
import { lineWithout, movesBefore, type Precedence } from './precedence';

/** The most arrows that the reason for a trap may name. */
const LONGEST_REASON = 5;

/** A proof passes a position for each move. One that needs many more seldom ends at all. */
function proofBudget({ arrows }: FlightLevel): number {
  return 20_000 + 20 * arrows.length;
}

/**
 * Now and then, steppers and sliders need a far longer proof than usual. That board would be slow to
 * measure in every tool, so it is given up for another, unless the maker asked for their number.
 */
function shortProofBudget(level: FlightLevel, { mechanics, limits }: PartRequest) {
  const kinds = mechanics.filter((mechanic) => STATEFUL_KINDS.includes(mechanic));
  const isOurChoice = kinds.every((kind) => kind !== 'spinner' && limits[kind] === undefined);
  return kinds.length > 0 && isOurChoice ? 1000 + 10 * level.arrows.length : undefined;
}

/** Fits the parts to freshly carved arrows. */
export function* candidateWithParts(
  carved: DenseDraft,
  request: DenseRequest,
  parts: PartRequest,
  random: Random,
): Task<DenseCandidate<FlightMeasures | undefined>> {
  const fitting = { ...parts, minLength: request.minLength, isTrapFree };
  const { precedence, missing } = yield* fitParts(carved, fitting, random);
  const { json, moveName } = writeDraft(precedence.draft);
  const level = parseLevel(json);
  const budget = shortProofBudget(level, parts) ?? proofBudget(level);
  return {
    json: level,
    covered: coveredIn(precedence.draft),
    waves: precedence.waves,
    minMoves: yield* minMovesOf(level, request.requirements, proofBudget(level)),
    missingParts: missing,
    *sample(games) {
      const estimate = yield* estimateTask(level, { games, budget: games * budget });
      return estimate.solvable ? estimate : undefined;
    },
    *prove() {
      const trap = yield* findTrapTask(level, { budget });
      if (trap.verdict === 'unsolvable') {
        throw codedError('internal', 'a dense board came out unsolvable, which is a bug', Error);
      }
      const traps = yield* explainTraps(precedence, level, moveName);
      const exact = yield* quickCountTask(level, extrasFor(request.requirements));
      return {
        witness: (yield* lineWithStatefulArrows(level)) ?? precedence.waves.flat().map(moveName),
        analysis: exact.solvable ? exact : undefined,
        traps,
        findings: { trap },
        trapMiss: missInTraps(traps.length, parts.traps, trap.losable),
      };
    },
  };
}

function* isTrapFree(draft: DenseDraft): Task<boolean> {
  const level = parseLevel(writeDraft(draft).json);
  return (yield* findTrapTask(level, { budget: proofBudget(level) })).losable === false;
}

function coveredIn(draft: DenseDraft): number {
  let covered = draft.arrows.reduce((sum, { cells }) => sum + cells.length, 0);
  draft.shape.zones.forEach((zone, cell) => {
    if (zone > AIR && (draft.gates.has(cell) || signAt(draft, cell) !== FLOOR)) covered++;
  });
  return covered;
}

/** The precedence graph gives each arrow one tap, which is not enough for these. */
function* lineWithStatefulArrows(level: FlightLevel): Task<number[] | undefined> {
  if (!mechanicsOf(level).some((mechanic) => STATEFUL_KINDS.includes(mechanic))) return undefined;
  const solution = yield* solveTask(level, {});
  return solution.solvable ? solution.moves : undefined;
}

/** Falls into each trap by core's rules, and keeps those for which the solver has a short reason. */
function* explainTraps(
  { draft, blockers, traps }: Precedence,
  level: FlightLevel,
  moveName: WrittenDraft['moveName'],
): Task<DenseTrap[]> {
  const explained: DenseTrap[] = [];
  for (const trap of new Map(traps.map((each) => [each.move, each])).values()) {
    const line = movesBefore(trap, lineWithout(draft, blockers, trap.victim), draft) as number[];
    const moves = [...line, trap.move].map(moveName);
    const reason = whyDead(level, { state: stateAfter(level, moves) });
    if (reason && reason.arrows.length <= LONGEST_REASON) {
      explained.push({ arrow: moveName(trap.move), moves, reason });
    }
    yield PAUSE;
  }
  return explained.sort((a, b) => a.moves.length - b.moves.length);
}

function missInTraps(found: number, wanted: number, losable?: boolean): DenseMiss | undefined {
  if (found !== wanted) {
    const message = `${found} traps could be set and explained, not ${wanted}`;
    return { gate: 'traps', message, found };
  }
  if (wanted > 0 || losable === false) return undefined;
  return { gate: 'traps', message: 'the board could not be proved free of traps' };
}
