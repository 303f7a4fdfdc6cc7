import type { DialState } from '@arrow-exodus/core';
import { useEffect, useRef } from 'react';
import { solver } from '../services/workers/solver';
import { isMotionReduced } from '../ui/theme/appearance';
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

const NO_ANSWER = { kind: 'flight-hint', hint: { kind: 'out-of-budget' } } as const;

async function askSolver({ level }: Session, { state, moves }: Snapshot, rung: Rung) {
  try {
    return level.rules === 'dial'
      ? ({
          kind: 'dial-hint',
          rung,
          hint: await solver.run((api) => api.dialHint(level, state as DialState)),
        } as const)
      : ({
          kind: 'flight-hint',
          hint: await solver.run((api) => api.flightHint(level, moves as number[], rung)),
        } as const);
  } catch {
    return NO_ANSWER;
  }
}

/** The three rungs, and the free explanation that a stuck player gets. */
export function useHints(session: Session, snapshot: Snapshot, purse: Purse | undefined) {
  /** A rung that was paid for is free to see again in the same position. */
  const paidFor = useRef(new Set<string>()).current;
  const receipt = (rung: Rung) => `${rung} ${snapshot.moves}`;
  const isStuck = snapshot.status === 'stuck';
  // Before any move, the first rung can only repeat what the level has already promised.
  const isFree = (rung: Rung) => isStuck || (rung === 1 && snapshot.moves.length === 0);
  const priceOf = (rung: Rung) =>
    !purse || isFree(rung) || paidFor.has(receipt(rung)) ? 0 : purse.prices[rung];

  async function ask(rung: Rung): Promise<void> {
    const thinking: Note = { kind: 'thinking' };
    session.say(thinking);
    const note = await askSolver(session, snapshot, rung);
    if (session.store.get().note !== thinking) return;
    session.say(note);
    if (isFree(rung) || note.hint.kind === 'out-of-budget' || note.hint.kind === 'unsolvable')
      return;
    // Any rung on a lost game can only say what the first one says.
    const charged = note.hint.kind === 'lost' ? 1 : rung;
    purse?.spend(priceOf(charged));
    paidFor.add(receipt(charged));
    session.noteHelp('hinted');
  }

  const stuckAt = isStuck ? snapshot.state : undefined;
  useEffect(() => {
    if (!stuckAt) return undefined;
    const answer = askSolver(session, session.store.get(), 1);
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
