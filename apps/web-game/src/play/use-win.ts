import { useEffect, useEffectEvent, useState } from 'react';
import type { PlayResult } from '../services/progress/attempt';
import { isMotionReduced } from '../ui/theme/appearance';
import type { Session } from './session';
import type { Survey } from './use-survey';
import type { Reward } from './WinCard';

/** Lets the last arrow leave before the card covers the board. */
const LAST_FLIGHT_MILLISECONDS = 750;

// biome-ignore lint/suspicious/noConfusingVoidType: a handler with nothing to award returns nothing
export type OnWin = (result: PlayResult) => Reward | void;

/** Reports a win at once, as soon as par is known, and gives its reward when it is time to show it. */
export function useWin(
  session: Session,
  isWon: boolean,
  survey: Survey | undefined,
  onWin?: OnWin,
): Reward | undefined {
  const [reward, setReward] = useState<Reward>();
  const report = useEffectEvent(() => onWin?.(session.attempt.result(survey?.par)) ?? {});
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

  return isSettled ? reward : undefined;
}
