import type { Mark } from '@arrow-exodus/board';
import type { Move } from '@arrow-exodus/core';
import type { DialHint } from '@arrow-exodus/solver';
import type { Language } from '../../services/settings/language';
import type { Explanation } from './explanation';
import { useExplainText } from './text';

/** Each rung tells a little more of the one answer: the distance, the direction, the piece. */
export function explainDialHint(
  hint: DialHint,
  rung: 1 | 2 | 3,
  line: readonly Move[] | undefined,
  language: Language,
): Explanation | undefined {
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
  if (rung === 1) return { ...told, body: t.turnsLeft(hint.turnsLeft) };
  const piece = line?.at(-1);
  if (line && typeof piece === 'number') {
    const turn = hint.kind === 'turn' ? hint.move : undefined;
    return {
      ...told,
      body: turn ? t.turnThenSlide(turn, line.length - 1) : t.slide,
      turn,
      spoken: t.markedPiece(piece),
      outlined: [piece],
      marks: [{ tone: 'safe', piece }],
    };
  }
  if (hint.kind === 'turn') return { ...told, body: t.nextTurn[hint.move], turn: hint.move };
  return { ...told, body: hint.turn ? t.afterFree + t.nextTurn[hint.turn] : t.turnsLeft(0) };
}
