import type { Mark } from '@arrow-exodus/board';
import type { DialAdvice } from '@arrow-exodus/solver';
import type { Language } from '../../services/settings/language';
import type { Explanation } from './explanation';
import { useExplainText } from './text';

/** Each rung tells a little more of the one answer: the distance, the direction, the piece. */
export function explainDialHint(hint: DialAdvice, language: Language): Explanation | undefined {
  const t = useExplainText[language];
  if (hint.kind === 'won') return undefined;
  if (hint.kind === 'out-of-budget')
    return { tone: 'warning', title: t.unknown, body: t.unknownBody };
  if (hint.kind === 'unsolvable') {
    const marks = hint.reason.pieces.map((piece): Mark => ({ tone: 'warning', piece }));
    return {
      tone: 'danger',
      title: t.unsolvable,
      isHopeless: true,
      body: t.interlock,
      marks,
      spoken: hint.reason.pieces.map(t.markedPiece).join(' '),
    };
  }
  const told = { tone: 'safe', title: t.hint } as const;
  switch (hint.kind) {
    case 'winnable':
      return { ...told, body: t.turnsLeft(hint.turnsLeft) };
    case 'no-turn':
      return { ...told, body: t.turnsLeft(0) };
    case 'turn':
      return hint.tapsFirst
        ? { ...told, body: t.afterFree + t.nextTurn[hint.move] }
        : { ...told, body: t.nextTurn[hint.move], turn: hint.move };
    case 'tap': {
      const { move: piece, turns } = hint;
      return {
        ...told,
        body: turns.length > 0 ? t.turnThenSlide(turns[0], turns.length) : t.slide,
        turn: turns[0],
        spoken: t.markedPiece(piece),
        marks: [
          { tone: 'safe', piece },
          { kind: 'outline', tone: 'safe', piece },
        ],
      };
    }
  }
}
