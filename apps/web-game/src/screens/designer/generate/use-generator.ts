import { useEffect, useState } from 'react';
import { useStore } from '../../../services/storage/store';
import { useTask } from '../../../services/workers/use-task';
import { type Draft, draftOf, freshId, isSame, type Sketch, sketchOf } from '../draft/draft';
import { takeUp } from '../parts/dialogs';
import { desk } from '../storage/desk';
import { requested } from '../storage/requested-options';
import type { Job } from '../worker/designer.worker';
import type { Outcome } from '../worker/jobs/outcome';
import { lanes } from '../worker/lanes';

export type Ending =
  Outcome | { readonly kind: 'interrupted' | 'cancelled' | 'failed' | 'unchanged' };

/** A job and, once it is over, how it ended. */
interface Errand {
  readonly job: Job;
  readonly before: Sketch;
  readonly ending?: Ending;
  /** The ending speaks of this draft, and of no later one. */
  readonly after?: Draft;
}

const isAbout = (a: Draft, b: Draft) =>
  a.sketch === b.sketch && a.pins === b.pins && a.shape === b.shape;

/** Puts a job's level on the desk. */
function adopt(job: Job, outcome: Outcome): Ending {
  if (outcome.kind !== 'level') return outcome;
  const now = desk.get().draft;
  const sketch = sketchOf({ ...outcome.level, meta: now.sketch.meta });
  if (job === 'invent') takeUp(draftOf(outcome.level));
  else if (isSame(sketch, now.sketch)) return { kind: 'unchanged' };
  else desk.edit((draft) => ({ ...draft, sketch }));
  return outcome;
}

/** Runs one generator job at a time on the draft. A level that it makes is one undoable edit. */
export function useGenerator(draft: Draft) {
  const { run, cancel, progress } = useTask(lanes.generate);
  const [errand, setErrand] = useState<Errand>();
  const { past } = useStore(desk);
  const { sketch, pins, shape } = draft;

  // biome-ignore lint/correctness/useExhaustiveDependencies: a job's answer would undo a later edit
  useEffect(() => cancel, [cancel, sketch, pins, shape]);

  async function start(job: Job): Promise<void> {
    const order = { draft, requested: requested.get(), seed: freshId() };
    setErrand({ job, before: sketch });
    const answer = await run((api, onProgress) => api.generate(job, order, onProgress)).catch(
      () => 'failed' as const,
    );
    let ending: Ending;
    if (!isAbout(desk.get().draft, draft)) ending = { kind: 'interrupted' };
    else if (typeof answer === 'object') ending = adopt(job, answer);
    else ending = { kind: answer ?? 'cancelled' };
    setErrand({ job, before: sketch, ending, after: desk.get().draft });
  }

  const ending = errand?.after && isAbout(errand.after, draft) ? errand.ending : undefined;
  return {
    start,
    cancel,
    progress,
    job: errand?.job,
    ending,
    /** Whether the step that Undo would take back is the job's own. */
    canUndo: ending?.kind === 'level' && past.at(-1)?.sketch === errand?.before,
  };
}

export type Generator = ReturnType<typeof useGenerator>;
