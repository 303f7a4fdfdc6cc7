import type { Move } from '@arrow-exodus/core';
import { useEffect, useEffectEvent, useState } from 'react';
import { receiptOf } from '../services/progress/economy';
import { isMotionReduced } from '../ui/theme/appearance';
import { askSolver, ladderOf, worthOf } from './ask-solver';
import type { Note, Rung } from './note';
import type { Session, Snapshot } from './session';

/** Where hints are paid from. Without one they are free. */
export interface Purse {
  /** Absent on a level whose hints cost nothing. */
  readonly balance?: number;
  priceOf(receipt: string): number;
  buy(receipt: string, price: number): void;
}

export const RUNGS = [1, 2, 3] as const;

/** Lets the last arrow land before the board changes to the move that lost. */
const LANDING_MILLISECONDS = 800;

/** The three rungs, and the free explanation that a stuck player gets. */
export function useHints(session: Session, snapshot: Snapshot, purse: Purse | undefined) {
  const { level, attempt } = session;
  const { moves } = snapshot;
  /** The moves up to one that a hint has shown to lose. */
  const [losingLine, setLosingLine] = useState<readonly Move[]>();
  const isKnownLost = losingLine?.every((move, index) => move === moves[index]) ?? false;
  const isStuck = snapshot.status === 'stuck';
  const isPaid = (rung: Rung) => session.attempt.receipts.includes(receiptOf(rung, moves));
  // Before any move, or where none can lose, the first rung only repeats what the level promises.
  const isFree = (rung: Rung) =>
    isStuck || isKnownLost || (rung === 1 && (moves.length === 0 || ladderOf(level) === 'calm'));
  const priceOf = (rung: Rung) =>
    !purse || isFree(rung) || isPaid(rung) ? 0 : purse.priceOf(receiptOf(rung, moves));

  async function ask(rung: Rung): Promise<void> {
    const thinking: Note = { kind: 'thinking' };
    session.say(thinking);
    const note = await askSolver(level, snapshot, rung);
    if (session.store.get().note !== thinking) return;
    session.say(note);
    if (note.kind === 'flight-hint' && note.hint.kind === 'lost')
      setLosingLine(moves.slice(0, note.hint.index + 1));
    const worth = worthOf(note, rung, level, snapshot.state);
    if (!worth || isFree(worth) || isPaid(worth)) return;
    purse?.buy(receiptOf(worth, moves), priceOf(worth));
    session.noteHint(receiptOf(worth, moves));
  }

  // A game that comes back from the save, or from another tab, shows the hint that it was left on.
  const showBought = useEffectEvent(() => {
    const rung = RUNGS.findLast(isPaid);
    if (rung && snapshot.status === 'playing') void ask(rung);
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: each such game is a new attempt
  useEffect(() => showBought(), [attempt]);

  const stuckAt = isStuck ? snapshot.state : undefined;
  useEffect(() => {
    if (!stuckAt) return undefined;
    const answer = askSolver(session.level, session.store.get(), 1);
    const timer = setTimeout(
      async () => {
        const note = await answer;
        if (session.store.get().state === stuckAt) session.say(note);
      },
      isMotionReduced() ? 0 : LANDING_MILLISECONDS,
    );
    return () => clearTimeout(timer);
  }, [session, stuckAt]);

  const canAfford = (rung: Rung) => priceOf(rung) <= (purse?.balance ?? 0);
  // Whether the position is lost is what the first rung sells, so the prices must not give it away.
  const mayBeLost = ladderOf(level) === 'flight' && !isFree(1) && !RUNGS.some(isPaid);
  return { ask, priceOf, canAfford, isKnownLost, mayBeLost };
}

export type Hints = ReturnType<typeof useHints>;
