import type { PathOptions } from '@arrow-exodus/codec';
import { useCallback, useState } from 'react';
import { levelOf } from '../../../services/levels/campaigns';
import { loadEntry } from '../../../services/levels/sets';
import { useTask } from '../../../services/workers/use-task';
import { draftFromFile, draftOf } from '../draft/draft';
import { takeUp } from '../parts/dialogs';
import { lanes } from '../worker/lanes';
import type { Imported, ImportedLevel, Question } from '../worker/read-import';

type Source = string | File;

/** What the maker has said about a source. */
export interface Answers {
  readonly options: PathOptions;
  /** Whether its unknown fields affect play. */
  readonly fields?: 'harmless' | 'rules';
}

export interface Attempt extends Answers {
  readonly source: Source;
  /** A question stays in view once it has been answered. */
  readonly asked: readonly Question[];
  /** While the source is read with new answers, this is what the old ones gave. */
  readonly found?: Imported;
  readonly hasFailed?: boolean;
  /** Whether the first answers were filled in for the maker. */
  readonly isProposed?: boolean;
}

/** A link to a campaign level holds its address, not its code. */
function linkedEntry(source: Source) {
  return typeof source === 'string' ? loadEntry(/#(\/\w+\/[\w-]+)/.exec(source)?.[1]) : undefined;
}

/** The levels that may be opened: none while it is not known what their unknown fields are. */
export function levelsOnOffer({ found, fields }: Attempt): readonly ImportedLevel[] {
  return found && (fields || found.unknownFields.length === 0) ? found.levels : [];
}

export function openLevel(
  attempt: Attempt,
  { level, index, order, isUnfinished }: ImportedLevel,
): void {
  const { source, options, fields, found } = attempt;
  const opened = fields === 'harmless' ? { ...level, unknownFields: undefined } : level;
  const file = typeof source === 'string' || /\.png$/i.test(source.name) ? undefined : source.name;
  const isOneOfMany = index > 0 || found?.levels.length !== 1;
  const isFromPack = file !== undefined || level.id !== undefined || order !== undefined;
  const place = {
    file,
    index,
    order,
    mechanics: order && found?.mechanics,
    number: isOneOfMany ? index + 1 : undefined,
    options: { ...options, ignoreFields: found?.unknownFields },
  };
  takeUp(isFromPack && !isUnfinished ? draftFromFile(opened, place) : draftOf(opened));
}

/** Reads pasted text or a file. A single clean level opens at once; a failure changes nothing. */
export function useImport() {
  const [attempt, setAttempt] = useState<Attempt>();
  const { run, busy } = useTask(lanes.read);

  const tryOut = useCallback(
    async function tryOut(begun: Attempt): Promise<void> {
      const { source, options } = begun;
      setAttempt(begun);
      const found = await run(async (api) =>
        api.readImport(
          typeof source === 'string' ? source : new Uint8Array(await source.arrayBuffer()),
          options,
        ),
      ).catch(() => 'failed' as const);
      if (found === undefined) return;
      if (found === 'failed') return setAttempt({ ...begun, found: undefined, hasFailed: true });
      const asked = [...new Set([...begun.asked, ...found.questions])];
      if (found.proposed && begun.asked.length === 0)
        return tryOut({ ...begun, asked, options: found.proposed, isProposed: true });
      const done = { ...begun, asked, found, hasFailed: false };
      const levels = levelsOnOffer(done);
      // Lists of cells are shown first, so that a wrong answer can be seen.
      if (levels.length === 1 && asked.length + found.faults.length === 0)
        openLevel(done, levels[0]);
      else setAttempt(done);
    },
    [run],
  );

  const read = useCallback(
    async (source: Source) => {
      const entry = await linkedEntry(source);
      if (entry) takeUp(draftOf(levelOf(entry)));
      else await tryOut({ source, options: {}, asked: [] });
    },
    [tryOut],
  );

  const answer = (answers: Partial<Answers>) => attempt && tryOut({ ...attempt, ...answers });

  return { read, answer, busy, attempt };
}
