import { useMemo } from 'react';
import { useLanguage } from '../services/settings/language';
import type { Explanation } from './explain/explanation';
import { useExplainText } from './explain/text';
import { explainNote } from './explain-note';
import type { Note } from './note';
import type { Session, Snapshot } from './session';

/** What to say now: the latest note, or else the level's standing warning, or else how it ended. */
export function useExplanation(
  { level }: Session,
  { note, moves, status }: Snapshot,
  warning: Note | undefined,
): Explanation | undefined {
  const language = useLanguage();
  return useMemo(() => {
    const t = useExplainText[language];
    const latest = explainNote(note, level, moves, language);
    if (status === 'lost') return { ...latest, tone: 'danger', title: t.outOfLives };
    if (latest?.title || status === 'won') return latest;
    const standing = explainNote(warning, level, moves, language);
    if (standing) return { ...standing, spoken: latest?.spoken ?? standing.spoken };
    return status === 'stuck' ? { tone: 'warning', title: t.stuck } : latest;
  }, [note, level, moves, status, warning, language]);
}
