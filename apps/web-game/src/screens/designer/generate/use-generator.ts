import { useEffect, useState } from 'react';
import { useTask } from '../../../services/workers/use-task';
import { type Draft, draftOf, freshId, rulesOf, sketchOf } from '../draft/draft';
import { desk } from '../storage/desk';
import type { Outcome } from '../worker/jobs';
import { lanes } from '../worker/lanes';

export type Job = 'harden' | 'fill' | 'invent';

export type Ending = Outcome | { readonly kind: 'interrupted' | 'cancelled' | 'failed' };

/** A job and, once it is over, how it ended. */
interface Errand {
  readonly job: Job;
  readonly ending?: Ending;
  /** The ending speaks of this draft, and of no later one. */
  readonly draft?: Draft;
}

const isAbout = (a: Draft, b: Draft) => a.sketch === b.sketch && a.pins === b.pins;

/** Runs one generator job at a time on the draft. A level that it makes is one undoable edit. */
export function useGenerator(draft: Draft) {
  const { run, cancel, progress } = useTask(lanes.generate);
  const [errand, setErrand] = useState<Errand>();
  const { sketch, pins } = draft;

  // biome-ignore lint/correctness/useExhaustiveDependencies: a job's answer would undo a later edit
  useEffect(() => cancel, [cancel, sketch, pins]);

  async function start(job: Job, chapter: number): Promise<void> {
    const wish = { chapter, seed: freshId() };
    setErrand({ job });
    const outcome = await run((api, onProgress) => {
      if (job === 'harden') return api.harden(draft, wish.seed, onProgress);
      return job === 'fill'
        ? api.fill(sketch, wish, onProgress)
        : api.invent(rulesOf(sketch), wish, onProgress);
    }).catch((): Ending => ({ kind: 'failed' }));

    const stopped = isAbout(desk.get().draft, draft) ? 'cancelled' : 'interrupted';
    if (outcome?.kind === 'level') {
      const { level } = outcome;
      desk.edit((now) =>
        job === 'invent'
          ? draftOf(level)
          : { ...now, sketch: sketchOf({ ...level, meta: now.sketch.meta }) },
      );
    }
    setErrand({ job, ending: outcome ?? { kind: stopped }, draft: desk.get().draft });
  }

  const isCurrent = errand?.draft && isAbout(errand.draft, draft);
  return {
    start,
    cancel,
    progress,
    job: errand?.job,
    ending: isCurrent ? errand.ending : undefined,
  };
}

export type Generator = ReturnType<typeof useGenerator>;
