import type { FlightLevel, Level, Move } from '@arrow-exodus/core';
import type { Language } from '../services/settings/language';
import { explainDialHint } from './explain/explain-dial-hint';
import { explainFlightHint } from './explain/explain-flight-hint';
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
  switch (note?.kind) {
    case 'tap':
      return explainTap(note.tap, note.piece, language);
    case 'thinking':
      return { tone: 'focus', title: useExplainText[language].thinking };
    case 'flight-hint':
      return explainFlightHint(note.hint, level as FlightLevel, moves as number[], language);
    case 'dial-hint':
      return explainDialHint(note.hint, note.rung, language);
    default:
      return undefined;
  }
}
