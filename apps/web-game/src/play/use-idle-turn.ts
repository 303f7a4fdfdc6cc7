import { type DialState, type Level, legalMoves } from '@arrow-exodus/core';
import { useEffect, useMemo, useState } from 'react';
import { solver } from '../services/workers/solver';
import { useAnswer } from '../services/workers/use-answer';
import type { Snapshot } from './session';

const IDLE_MILLISECONDS = 3000;
const INPUTS = ['pointerdown', 'pointerup', 'keydown', 'wheel'] as const;

/** The turn to suggest, once nothing is free and the player has done nothing for three seconds. */
export function useIdleTurn(
  level: Level,
  { state, status }: Snapshot,
): 'left' | 'right' | undefined {
  const question = useMemo(() => {
    if (level.rules !== 'dial' || status !== 'playing') return undefined;
    if (legalMoves(level, state as DialState).some((move) => typeof move === 'number'))
      return undefined;
    return () => solver.run((api) => api.dialHint(level, state as DialState, 2));
  }, [level, state, status]);
  const hint = useAnswer(question);
  const [idleAt, setIdleAt] = useState<unknown>();

  useEffect(() => {
    if (!question) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    function waitAgain(): void {
      setIdleAt(undefined);
      clearTimeout(timer);
      timer = setTimeout(() => setIdleAt(() => question), IDLE_MILLISECONDS);
    }
    waitAgain();
    for (const input of INPUTS) addEventListener(input, waitAgain, true);
    return () => {
      clearTimeout(timer);
      for (const input of INPUTS) removeEventListener(input, waitAgain, true);
    };
  }, [question]);

  return idleAt === question && hint?.kind === 'turn' ? hint.move : undefined;
}
