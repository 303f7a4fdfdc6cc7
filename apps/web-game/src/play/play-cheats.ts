import { legalMoves, type Move } from '@arrow-exodus/core';
import { useEffect, useMemo, useState } from 'react';
import { createStore } from '../services/storage/store';
import { solver } from '../services/workers/solver';
import { useAnswer } from '../services/workers/use-answer';
import { isMotionReduced } from '../ui/theme/appearance';
import type { Session, Snapshot } from './session';

interface PlayCheats {
  readonly showsSafeMoves: boolean;
  toggleSafeMoves(): void;
  /** False if there is no solution to play. */
  playSolution(): Promise<boolean>;
}

/** What the console can do to the level on the screen, if there is one. */
export const playCheats = createStore<PlayCheats | undefined>(undefined);

const MOVE_MILLISECONDS = 420;
const CALM_MOVE_MILLISECONDS = 250;

async function safeMovesOf(
  { level }: Session,
  { state, moves }: Pick<Snapshot, 'state' | 'moves'>,
) {
  if (level.rules === 'dial')
    return legalMoves(level, state as never).filter((move) => typeof move === 'number');
  const steps = await solver.run((api) => api.review(level, moves as number[]));
  return steps?.at(-1)?.safe ?? [];
}

/** Plays on until the line ends, the player makes a move of their own, or the level is left. */
async function playOut(session: Session, line: readonly Move[], isOnScreen: () => boolean) {
  for (const move of line) {
    const { state } = session.store.get();
    await new Promise((wake) =>
      setTimeout(wake, isMotionReduced() ? CALM_MOVE_MILLISECONDS : MOVE_MILLISECONDS),
    );
    if (!isOnScreen() || session.store.get().state !== state) return;
    session.tap(move);
  }
}

/** Offers a session to the console. Gives the safe moves while they are to be shown. */
export function usePlayCheats(
  session: Session,
  { state, moves, status }: Snapshot,
): readonly number[] {
  const [showsSafeMoves, setShowsSafeMoves] = useState(false);
  if (showsSafeMoves && status === 'won') setShowsSafeMoves(false);

  useEffect(() => {
    const cheats: PlayCheats = {
      showsSafeMoves,
      toggleSafeMoves() {
        if (session.store.get().status === 'won') session.restart();
        session.noteCheat();
        setShowsSafeMoves(!showsSafeMoves);
      },
      async playSolution() {
        const now = session.store.get();
        const fromHere =
          now.status === 'playing' &&
          (await solver.run((api) => api.winningLine(session.level, now.state)));
        const line = fromHere || (await solver.run((api) => api.winningLine(session.level)));
        if (!line) return false;
        if (!fromHere) session.restart();
        session.noteCheat();
        void playOut(session, line, () => playCheats.get() === cheats);
        return true;
      },
    };
    playCheats.update(() => cheats);
    return () => playCheats.update(() => undefined);
  }, [session, showsSafeMoves]);

  const question = useMemo(
    () => (showsSafeMoves ? () => safeMovesOf(session, { state, moves }) : undefined),
    [session, showsSafeMoves, state, moves],
  );
  return useAnswer(question) ?? [];
}
