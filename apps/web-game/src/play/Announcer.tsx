import type { Explanation } from './explain/explanation';
import type { Snapshot } from './session';
import { usePlayText } from './text';

interface AnnouncerProps {
  snapshot: Snapshot;
  explanation: Explanation | undefined;
  idleTurn?: 'left' | 'right';
}

/** Tells a screen reader what each move did, and where the game stands. */
export function Announcer({
  snapshot: { state, lives, moves },
  explanation,
  idleTurn,
}: AnnouncerProps) {
  const t = usePlayText();
  const total = ('pieces' in state ? state.pieces : state.arrows).length;
  const parts = [
    explanation?.title,
    explanation?.body,
    explanation?.spoken,
    'turns' in state ? t.turns(state.turns, undefined) : t.move(moves.length + 1),
    t.left(total - state.cleared),
    lives < 3 && t.lives(lives),
  ];
  const sentences = parts.flatMap((part) => (part ? part.trim().replace(/[.。]$/, '') : []));
  return (
    <p className="visually-hidden" role="status" data-announcer>
      {idleTurn ? t.tryTurning[idleTurn] : `${sentences.join('. ')}.`}
    </p>
  );
}
