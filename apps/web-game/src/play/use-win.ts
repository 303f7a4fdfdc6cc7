import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { PlayResult } from '../services/progress/attempt';
import { isMotionReduced } from '../ui/theme/appearance';
import type { Session } from './session';
import type { Solvability } from './use-solvability';
import type { Reward } from './WinCard';

/** Lets the last arrow leave before the card covers the board. */
const LAST_FLIGHT_MILLISECONDS = 750;

export interface WinHandlers {
  // biome-ignore lint/suspicious/noConfusingVoidType: a handler with nothing to award returns nothing
  onWin?(result: PlayResult): Reward | void;
  /** The player has begun the level again after a win. */
  onReplay?(): void;
}

/**
 * Reports a win at once, and gives its reward when it is time to show it. A win that comes before
 * the solver's answer is reported twice, so that a player who leaves meanwhile keeps what is sure.
 */
export function useWin(
  session: Session,
  isWon: boolean,
  solvability: Solvability | undefined,
  { onWin, onReplay }: WinHandlers,
): Reward | undefined {
  const [reward, setReward] = useState<Reward>();
  const report = useEffectEvent(
    (): Reward => onWin?.(session.attempt.result(solvability?.par)) ?? {},
  );
  const reportReplay = useEffectEvent(() => onReplay?.());
  const wasWon = useRef(false);
  const isSettled = isWon && solvability !== undefined;
  const earlier = useRef<Reward>({});

  useEffect(() => {
    if (!isWon) earlier.current = {};
    else if (!isSettled) earlier.current = report();
  }, [isWon, isSettled]);

  useEffect(() => {
    if (!isSettled) return undefined;
    let earned = report();
    const { stardust } = earlier.current;
    if (stardust) earned = { ...earned, stardust: stardust + (earned.stardust ?? 0) };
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
