import { Game, type Level, type Move, type ReplayError, type Tap } from '@arrow-exodus/core';

/** A game in hand, apart from its level. */
export interface SavedAttempt {
  readonly moves: Move[];
  readonly mistakes: number;
  readonly unlimitedLives?: boolean;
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
type Blemish = 'hint' | 'undo' | 'life' | 'par' | 'unknownPar';

/** The game after as many of the moves as can be made. */
function replaySound(level: Level, moves: Move[], lives: number, mistakes: number): Game {
  try {
    return Game.replay(level, moves, { lives, mistakes });
  } catch (error) {
    return Game.replay(level, moves.slice(0, (error as ReplayError).index), { lives, mistakes });
  }
}

/** A game, and the help that was taken in it. */
export class Attempt {
  game: Game;
  /** A restart forgives undo and lost lives, but not these: the player still knows what they saw. */
  hinted: boolean;
  cheated: boolean;
  /** The hints that were taken in this game. */
  receipts: string[];
  #undone: boolean;
  readonly #lives: number;

  /** `lives` are those of a new game. A saved game never has fewer than it was played with. */
  constructor(level: Level, lives: number, saved?: SavedAttempt) {
    const { moves = [], mistakes = 0, unlimitedLives = mistakes > lives } = saved ?? {};
    this.#lives = lives;
    this.game = replaySound(
      level,
      moves,
      unlimitedLives ? Number.POSITIVE_INFINITY : lives,
      mistakes,
    );
    this.hinted = saved?.hinted ?? false;
    this.cheated = saved?.cheated ?? false;
    this.receipts = saved?.receipts ?? [];
    this.#undone = saved?.undone ?? false;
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

  /** Undo takes a restart back, unless it ended a game with no lives left or changed the lives. */
  restart(): void {
    const { level, status, lives, mistakes } = this.game;
    if (status === 'lost' || lives + mistakes !== this.#lives)
      this.game = new Game(level, { lives: this.#lives });
    else this.game.restart();
    this.#undone = false;
  }

  get turns(): number | undefined {
    const { state } = this.game;
    return 'turns' in state ? state.turns : undefined;
  }

  blemishes(par: number | undefined): Blemish[] {
    const { turns = 0 } = this;
    const has: Record<Blemish, boolean> = {
      hint: this.hinted,
      undo: this.#undone,
      life: this.game.mistakes > 0,
      par: par !== undefined && turns > par,
      unknownPar: par === undefined && turns > 0,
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
    const { moves, mistakes, lives, status } = this.game;
    const undone = this.#undone;
    const isBegun = moves.length + mistakes > 0 || hinted || cheated || undone;
    if (!isBegun || status === 'won') return undefined;
    const unlimitedLives = lives === Number.POSITIVE_INFINITY || undefined;
    return { moves, mistakes, unlimitedLives, hinted, undone, cheated, receipts };
  }
}
