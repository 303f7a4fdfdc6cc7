import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { PlayResult } from '../services/progress/attempt';
import { isMotionReduced } from '../ui/theme/appearance';
import type { Session } from './session';
import type { Survey } from './use-survey';
import type { Reward } from './WinCard';

/** Lets the last arrow leave before the card covers the board. */
const LAST_FLIGHT_MILLISECONDS = 750;

export interface WinHandlers {
  // biome-ignore lint/suspicious/noConfusingVoidType: a handler with nothing to award returns nothing
  onWin?(result: PlayResult): Reward | void;
  /** The player has begun the level again after a win. */
  onReplay?(): void;
}

/** Reports a win at once, as soon as par is known, and gives its reward when it is time to show it. */
export function useWin(
  session: Session,
  isWon: boolean,
  survey: Survey | undefined,
  { onWin, onReplay }: WinHandlers,
): Reward | undefined {
  const [reward, setReward] = useState<Reward>();
  const report = useEffectEvent(() => onWin?.(session.attempt.result(survey?.par)) ?? {});
  const reportReplay = useEffectEvent(() => onReplay?.());
  const wasWon = useRef(false);
  const isSettled = isWon && survey !== undefined;

  useEffect(() => {
    if (!isSettled) return undefined;
    const earned = report();
    if (isMotionReduced()) setReward(earned);
    const timer = setTimeout(() => setReward(earned), LAST_FLIGHT_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      setReward(undefined);
    };
  }, [isSettled]);

  useEffect(() => {
    if (wasWon.current && !isWon) reportReplay();
    wasWon.current = isWon;
  }, [isWon]);

  return isSettled ? reward : undefined;
}
