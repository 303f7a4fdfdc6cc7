import type { FlightLevel, Level, Move } from '@arrow-exodus/core';
import type { Language } from '../services/settings/language';
import { explainDialHint } from './explain/explain-dial-hint';
import { explainTap } from './explain/explain-tap';
import type { Explanation } from './explain/explanation';
import { useExplainText } from './explain/text';
import type { Note } from './note';

export function explainNote(
  note: Note | undefined,
  level: Level,
  moves: readonly Move[],
  language: Language,
): Explanation | undefined {
  const t = useExplainText[language];
  switch (note?.kind) {
    case 'tap':
      return explainTap(level, note.tap, note.tapped, language);
    case 'thinking':
      return { tone: 'focus', title: t.thinking };
    case 'failed':
      return { tone: 'warning', title: t.failed, body: t.failedBody };
    case 'flight-hint':
      return note.explain(note.hint, level as FlightLevel, moves as number[], language);
    case 'dial-hint':
      return explainDialHint(note.hint, language);
    default:
      return undefined;
  }
}
