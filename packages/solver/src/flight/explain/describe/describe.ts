import type { CompiledLevel } from '../../compile/compiled-level';
import { LossProver } from '../prove/loss-prover';
import type { Proof } from '../prove/proof';
import type { LastMove, ReasonData } from '../reason';
import type { StepData } from '../step';
import { describeBeats } from './beats';
import { BoardView } from './board-view';
import { describeDeadlock, describePathDeadlock } from './deadlock';
import { losingMoveStep } from './losing-move';
import { type Description, foldOutline, MOST_STEPS } from './outline';
import { describeStranded, describeTooFewWalls } from './stranded';

/** A reason as data, with no words. */
export interface LossExplanation {
  readonly data: ReasonData;
  /** Works out the steps, which takes far longer than the data does. */
  steps(): StepData[];
}

/** Proves a position lost, if that needs no search, and puts the proof in a player's terms. */
export function explainLoss(compiled: CompiledLevel): LossExplanation | undefined {
  const loss = describeLoss(new BoardView(compiled), compiled);
  return loss && { data: loss.data, steps: () => foldOutline(loss.outline(), MOST_STEPS) };
}

/**
 * As `explainLoss`, with steps that open with what the last move took away. `lastMove` is called only
 * when the steps are read, and gives nothing if that move is not to blame.
 */
export function explainLosingMove(
  compiled: CompiledLevel,
  lastMove: () => LastMove | undefined,
): LossExplanation | undefined {
  const view = new BoardView(compiled);
  const loss = describeLoss(view, compiled);
  if (!loss) return undefined;
  const { data, outline: outlineOf } = loss;
  function steps(): StepData[] {
    const outline = outlineOf();
    const blamed = lastMove();
    const opening = blamed && losingMoveStep(blamed, data, outline, view);
    if (!opening) return foldOutline(outline, MOST_STEPS);
    const withGhost = (step: StepData): StepData => ({
      ...step,
      marks: { ...step.marks, ghost: opening.marks.ghost },
      ...(step.parts && { parts: step.parts.map(withGhost) }),
    });
    return [opening, ...foldOutline(outline, MOST_STEPS - 1).map(withGhost)];
  }
  return { data, steps };
}

function describeLoss(view: BoardView, { model, isMonotone }: CompiledLevel) {
  const prover = new LossProver(model);
  const proof = isMonotone ? prover.proveMonotone(view.position) : prover.prove(view.position);
  return proof && describe(proof, view);
}

function describe(proof: Proof, view: BoardView): Description {
  if ('waits' in proof) return describePathDeadlock(proof, view);
  switch (proof.kind) {
    case 'stuck':
      return {
        data: { kind: 'stuck', arrows: [], walls: [] },
        outline: () => ({ groups: [], conclusion: { fact: 'stuck', marks: view.marks([]) } }),
      };
    case 'stranded':
      return describeStranded(proof.pieces[0], view);
    case 'too-few-walls':
      return describeTooFewWalls(proof.pieces, proof.walls, view);
    case 'deadlock':
      return describeDeadlock(proof, view);
    case 'missed-beat':
    case 'crowded-beats':
      return describeBeats(proof, view);
  }
}
