import { useEffect, useEffectEvent } from 'react';
import { fingerprint } from '../services/progress/fingerprint';
import { isMotionReduced } from '../ui/theme/appearance';
import { askSolver, ladderOf, worthOf } from './ask-solver';
import type { Note, Rung } from './note';
import type { Session, Snapshot } from './session';

/** Where hints are paid from. Without one they are free. */
export interface Purse {
  readonly balance: number;
  readonly prices: Readonly<Record<Rung, number>>;
  spend(amount: number): void;
}

/** Lets the last arrow land before the board changes to the move that lost. */
const LANDING_MILLISECONDS = 800;

/** The three rungs, and the free explanation that a stuck player gets. */
export function useHints(session: Session, snapshot: Snapshot, purse: Purse | undefined) {
  const { level, attempt } = session;
  const receipt = (rung: Rung) => `${rung} ${fingerprint(String(snapshot.moves))}`;
  const isPaid = (rung: Rung) => session.attempt.receipts.includes(receipt(rung));
  const isStuck = snapshot.status === 'stuck';
  // Before any move, or where none can lose, the first rung only repeats what the level promises.
  const isFree = (rung: Rung) =>
    isStuck || (rung === 1 && (snapshot.moves.length === 0 || ladderOf(level) === 'calm'));
  const priceOf = (rung: Rung) => (!purse || isFree(rung) || isPaid(rung) ? 0 : purse.prices[rung]);

  async function ask(rung: Rung): Promise<void> {
    const thinking: Note = { kind: 'thinking' };
    session.say(thinking);
    const note = await askSolver(level, snapshot, rung);
    if (session.store.get().note !== thinking) return;
    session.say(note);
    const worth = worthOf(note, rung, level, snapshot.state);
    if (!worth || isFree(worth) || isPaid(worth)) return;
    purse?.spend(priceOf(worth));
    session.noteHint(receipt(worth));
  }

  // A game that comes back from the save, or from another tab, shows the hint that it was left on.
  const showBought = useEffectEvent(() => {
    const rung = ([3, 2, 1] as const).find(isPaid);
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

  return { ask, priceOf, canAfford: (rung: Rung) => priceOf(rung) <= (purse?.balance ?? 0) };
}

export type Hints = ReturnType<typeof useHints>;
