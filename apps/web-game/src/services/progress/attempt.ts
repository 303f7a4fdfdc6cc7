import { Game, type Level, type Move, type Tap } from '@arrow-exodus/core';

/** A game in hand, apart from its level. */
export interface SavedAttempt {
  readonly moves: Move[];
  readonly mistakes: number;
  readonly hinted: boolean;
  readonly undone: boolean;
  readonly cheated: boolean;
  readonly receipts: string[];
}

export interface PlayResult {
  readonly stars: number;
  readonly mistakes: number;
  /** Dial only. */
  readonly turns?: number;
  readonly cheated: boolean;
}

/** What keeps a game from three stars. */
type Blemish = 'hint' | 'undo' | 'life' | 'par';

/** A game, and the help that was taken in it. */
export class Attempt {
  readonly game: Game;
  /** A restart forgives undo and lost lives, but not these: the player still knows what they saw. */
  hinted = false;
  cheated = false;
  /** The hints that were paid for, and are free to see again. */
  receipts: string[] = [];
  #undone = false;

  /** A saved attempt that does not fit the level is dropped whole. */
  constructor(level: Level, lives: number, saved?: SavedAttempt) {
    try {
      this.game = Game.replay(level, saved?.moves ?? [], { lives, mistakes: saved?.mistakes });
      this.hinted = saved?.hinted ?? false;
      this.cheated = saved?.cheated ?? false;
      this.receipts = saved?.receipts ?? [];
      this.#undone = saved?.undone ?? false;
    } catch {
      this.game = new Game(level, { lives });
    }
  }

  tap(move: Move): Tap | undefined {
    return this.game.status === 'won' ? undefined : this.game.tap(move);
  }

  undo(): void {
    if (this.game.undo()) this.#undone = true;
  }

  /** Takes back moves until `count` are left. */
  rewindTo(count: number): void {
    for (let left = this.game.moves.length; left > count; left--) this.undo();
  }

  restart(): void {
    this.game.restart();
    this.#undone = false;
  }

  get turns(): number | undefined {
    const { state } = this.game;
    return 'turns' in state ? state.turns : undefined;
  }

  blemishes(par: number | undefined): Blemish[] {
    const has: Record<Blemish, boolean> = {
      hint: this.hinted,
      undo: this.#undone,
      life: this.game.mistakes > 0,
      par: par !== undefined && (this.turns ?? 0) > par,
    };
    return (Object.keys(has) as Blemish[]).filter((blemish) => has[blemish]);
  }

  /** What a clear would bring now. */
  result(par: number | undefined): PlayResult {
    const unhinted = this.blemishes(par).length === 0 ? 3 : 2;
    const { turns, cheated } = this;
    return { stars: this.hinted ? 1 : unhinted, mistakes: this.game.mistakes, turns, cheated };
  }

  /** Nothing for a game that is won, or that a fresh one would equal. */
  save(): SavedAttempt | undefined {
    const { hinted, cheated, receipts } = this;
    const { moves, mistakes, status } = this.game;
    const undone = this.#undone;
    const isBegun = moves.length + mistakes > 0 || hinted || cheated || undone;
    if (!isBegun || status === 'won') return undefined;
    return { moves, mistakes, hinted, undone, cheated, receipts };
  }
}
