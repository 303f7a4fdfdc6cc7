import type { GameStatus, Level, Move, State, Tap } from '@arrow-exodus/core';
import { Attempt, type SavedAttempt } from '../services/progress/attempt';
import type { GameSlot } from '../services/progress/games';
import { soundOfTap } from '../services/sound/sounds';
import { createStore, type Store } from '../services/storage/store';
import type { Note } from './note';

/** What the screen shows of a session. */
export interface Snapshot {
  readonly state: State;
  readonly moves: readonly Move[];
  readonly status: GameStatus;
  readonly lives: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** The tap to act out. */
  readonly motion?: Tap;
  readonly note?: Note;
}

/** What the play log counts. */
export type Deed = 'undo' | 'hint' | 'mistake' | 'restart' | 'win';

interface SessionOptions {
  readonly lives: number;
  /** Without one the game is not kept. */
  readonly slot?: GameSlot;
}

const FIELDS = ['moves', 'mistakes', 'unlimitedLives', 'hinted', 'undone', 'cheated', 'receipts'];
const textOf = (saved: SavedAttempt | undefined) => JSON.stringify(saved ?? null, FIELDS);

/**
 * One level on the screen. Every command takes effect at once, outside React, so a tap never waits
 * for an animation or meets a stale position.
 */
export class Session {
  readonly level: Level;
  readonly store: Store<Snapshot>;
  attempt: Attempt;
  onDeed?: (deed: Deed) => void;
  readonly #lives: number;
  #slot?: GameSlot;
  /** What the slot held when this session last read or wrote it. */
  #kept: string;

  constructor(level: Level, { lives, slot }: SessionOptions) {
    const saved = slot?.read();
    this.level = level;
    this.#lives = lives;
    this.#slot = slot;
    this.#kept = textOf(saved);
    this.attempt = new Attempt(level, lives, saved);
    this.store = createStore(this.#snapshot());
  }

  /** Keeps up with other tabs until the returned function is called. */
  follow = () => this.#slot?.subscribe(() => this.#catchUp());

  /** For a level that cannot be won, and so is nothing to come back to. */
  stopKeeping(): void {
    const slot = this.#slot;
    this.#slot = undefined;
    slot?.write(undefined);
  }

  tap = (move: Move): void => {
    if (this.#catchUp()) return;
    const tap = this.attempt.tap(move);
    if (!tap || tap.outcome === 'gone') return;
    soundOfTap(tap);
    const note: Note | undefined =
      typeof move === 'number' ? { kind: 'tap', tap, tapped: move } : undefined;
    this.#publish({ motion: tap, note });
    if (tap.outcome === 'blocked') this.onDeed?.('mistake');
    if (this.store.get().status === 'won') this.onDeed?.('win');
  };

  undo = (): void => {
    if (this.#catchUp() || !this.store.get().canUndo) return;
    this.attempt.undo();
    this.#publish();
    this.onDeed?.('undo');
  };

  redo = (): void => {
    if (this.#catchUp() || !this.store.get().canRedo) return;
    this.attempt.game.redo();
    this.#publish();
  };

  rewindTo = (count: number): void => {
    if (this.#catchUp()) return;
    this.attempt.rewindTo(count);
    this.#publish();
    this.onDeed?.('undo');
  };

  /** After a win this is a new game, or the one that another tab has begun since. */
  restart = (): void => {
    if (this.#catchUp()) return;
    if (this.store.get().status === 'won')
      this.attempt = new Attempt(this.level, this.#lives, this.#slot?.read());
    else this.attempt.restart();
    this.#publish();
    this.onDeed?.('restart');
  };

  say = (note: Note | undefined): void => {
    this.store.update((snapshot) => ({ ...snapshot, note }));
  };

  noteHint(receipt: string): void {
    this.attempt.hinted = true;
    this.attempt.receipts = [...this.attempt.receipts, receipt];
    this.#publish(this.store.get());
    this.onDeed?.('hint');
  }

  noteCheat(): void {
    this.attempt.cheated = true;
    this.#publish(this.store.get());
  }

  /** Takes over the game if another tab has changed it: a command was then meant for an older one. */
  #catchUp(): boolean {
    if (!this.#slot || this.store.get().status === 'won') return false;
    const before = this.attempt;
    const saved = this.#slot.read();
    if (textOf(saved) !== this.#kept) {
      this.#kept = textOf(saved);
      this.attempt = new Attempt(this.level, this.#lives, saved);
      this.store.update(() => this.#snapshot());
    }
    return this.attempt !== before;
  }

  #snapshot(): Snapshot {
    const { state, moves, status, lives, canUndo, canRedo } = this.attempt.game;
    // Undo gives no life back, so history is no way out of a lost game.
    const isOver = status === 'won' || status === 'lost';
    return {
      state,
      moves,
      status,
      lives,
      canUndo: canUndo && !isOver,
      canRedo: canRedo && !isOver,
    };
  }

  #publish({ motion, note }: Pick<Snapshot, 'motion' | 'note'> = {}): void {
    const saved = this.attempt.save();
    this.#kept = textOf(saved);
    this.store.update(() => ({ ...this.#snapshot(), motion, note }));
    this.#slot?.write(saved);
  }
}
