import type { PathOptions } from '@arrow-exodus/codec';
import { useCallback, useState } from 'react';
import { levelOf } from '../../../services/levels/campaigns';
import { loadEntry } from '../../../services/levels/sets';
import { useTask } from '../../../services/workers/use-task';
import { draftOf } from '../draft/draft';
import { takeUp } from '../parts/dialogs';
import { lanes } from '../worker/lanes';
import type { Imported } from '../worker/read-import';
import type { Question } from './PathQuestions';

type Source = string | File;

interface Attempt {
  readonly source: Source;
  readonly options: PathOptions;
  /** What the source has needed to be told so far. */
  readonly asked: readonly Question[];
  readonly found?: Imported | 'failed';
}

/** A link to a campaign level holds its address, not its code. */
function linkedEntry(source: Source) {
  return typeof source === 'string' ? loadEntry(/#(\/\w+\/[\w-]+)/.exec(source)?.[1]) : undefined;
}

const isOneCleanLevel = ({ total, faults, ignored, looksMisread }: Imported) =>
  total === 1 && faults.length + ignored.length === 0 && !looksMisread;

/** Reads pasted text or a file. A single clean level opens at once; a failure changes nothing. */
export function useImport() {
  const [attempt, setAttempt] = useState<Attempt>();
  const { run, busy } = useTask(lanes.read);

  const read = useCallback(
    async (source: Source, options: PathOptions = {}, asked: readonly Question[] = []) => {
      const entry = await linkedEntry(source);
      if (entry) return takeUp(draftOf(levelOf(entry)));
      setAttempt({ source, options, asked });
      const found = await run(async (api) =>
        api.readImport(
          typeof source === 'string' ? source : new Uint8Array(await source.arrayBuffer()),
          options,
        ),
      ).catch(() => 'failed' as const);
      if (found === undefined) return;
      if (found === 'failed') return setAttempt({ source, options, asked, found });
      // After a question the level is shown first, so that a wrong answer can be seen.
      if (asked.length === 0 && isOneCleanLevel(found)) return takeUp(draftOf(found.levels[0]));
      const missing = found.faults
        .flatMap((fault) => fault.missing ?? [])
        .filter((name) => name !== 'ownBody');
      setAttempt({ source, options, asked: [...new Set([...asked, ...missing])], found });
    },
    [run],
  );

  return { read, busy, attempt };
}
