import type { GameStatus, Level, Move, State, Tap } from '@arrow-exodus/core';
import type { Motion } from '../board/board-props';
import { Attempt, type SavedAttempt } from '../services/progress/attempt';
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
  readonly motion?: Motion<Tap>;
  readonly note?: Note;
}

interface SessionOptions {
  readonly lives: number;
  readonly resume?: SavedAttempt;
  /** Gets nothing once the level is won. */
  onChange?(saved: SavedAttempt | undefined): void;
}

/**
 * One level on the screen. Every command takes effect at once, outside React, so a tap never waits
 * for an animation or meets a stale position.
 */
export class Session {
  readonly level: Level;
  readonly store: Store<Snapshot>;
  attempt: Attempt;
  readonly #options: SessionOptions;
  #taps = 0;

  constructor(level: Level, options: SessionOptions) {
    this.level = level;
    this.#options = options;
    this.attempt = new Attempt(level, options.lives, options.resume);
    this.store = createStore(this.#snapshot());
  }

  tap = (move: Move): void => {
    const tap = this.attempt.tap(move);
    if (!tap || tap.outcome === 'gone') return;
    soundOfTap(tap);
    const note: Note | undefined =
      typeof move === 'number' ? { kind: 'tap', tap, piece: move } : undefined;
    this.#publish({ motion: { id: ++this.#taps, tap }, note });
  };

  undo = (): void => {
    if (!this.store.get().canUndo) return;
    this.attempt.undo();
    this.#publish();
  };

  redo = (): void => {
    if (this.attempt.game.redo()) this.#publish();
  };

  rewindTo = (count: number): void => {
    this.attempt.rewindTo(count);
    this.#publish();
  };

  /** After a win this is a new game, with nothing held against it. */
  restart = (): void => {
    if (this.store.get().status === 'won')
      this.attempt = new Attempt(this.level, this.#options.lives);
    else this.attempt.restart();
    this.#publish();
  };

  say = (note: Note | undefined): void => {
    this.store.update((snapshot) => ({ ...snapshot, note }));
  };

  noteHelp(help: 'hinted' | 'cheated'): void {
    this.attempt[help] = true;
    this.#options.onChange?.(this.attempt.save());
    this.store.update((snapshot) => ({ ...snapshot }));
  }

  #snapshot(): Snapshot {
    const { state, moves, status, lives, canUndo, canRedo } = this.attempt.game;
    // Undo gives no life back, so it is no way out of a lost game.
    const isOver = status === 'won' || status === 'lost';
    return { state, moves, status, lives, canUndo: canUndo && !isOver, canRedo };
  }

  #publish(extra?: Pick<Snapshot, 'motion' | 'note'>): void {
    const snapshot = { ...this.#snapshot(), ...extra };
    this.store.update(() => snapshot);
    this.#options.onChange?.(snapshot.status === 'won' ? undefined : this.attempt.save());
  }
}
