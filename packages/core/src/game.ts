import { Line } from './line';
import { checkOptions, numberFrom } from './options';
import { type Level, parseLevel } from './parse';
import type { Move, State, Tap } from './play';
import { playAll } from './replay';

/** Settings for a `Game`. */
export interface GameOptions {
  /** Blocked taps that end the game. Default 3; `Infinity` for no limit. */
  readonly lives?: number;
  /** Blocked taps already made, when a saved game is resumed. Default 0. */
  readonly mistakes?: number;
}

/** `stuck`: arrows are left and none can move. `lost`: no lives are left. */
export type GameStatus = 'playing' | 'won' | 'stuck' | 'lost';

/** All that changes as a game goes on. */
interface History<L extends Level> {
  line: Line<L>;
  /** The attempts that a restart put aside, for undo. */
  readonly abandoned: Line<L>[];
  /** What undo took back, latest last: a move, or the attempt that a restart began. */
  undone: (Move<L> | Line<L>)[];
}

/**
 * A level being played: its history and its lives. To save one, keep `moves` and `mistakes`. It
 * works behind a reactive proxy, such as Vue's `ref`, which then sees each change.
 */
export class Game<L extends Level = Level> {
  readonly level: L;

  // These are ordinary properties, because `#private` ones throw when `this` is a proxy.
  private readonly startingLives: number;
  /** A function, so that a proxy cannot wrap what is inside and slow every move. */
  private history: () => History<L>;

  constructor(level: L, options?: GameOptions) {
    const checks = { lives: numberFrom(1), mistakes: numberFrom(0) };
    const { lives = 3, mistakes = 0 } = checkOptions(options, checks);
    this.level = parseLevel(level as unknown) as L;
    this.startingLives = lives;
    const history: History<L> = { line: new Line(this.level), abandoned: [], undone: [] };
    history.line.mistakes = mistakes;
    this.history = () => history;
  }

  /**
   * The game after a list of moves, each of which can be undone.
   *
   * @throws {ReplayError} at the first move that cannot be made.
   */
  static replay<L extends Level>(
    level: L,
    moves: readonly Move<L>[],
    options?: GameOptions,
  ): Game<L> {
    const game = new Game(level, options);
    playAll(game.level, moves, (move) => game.history().line.play(move));
    return game;
  }

  /** The board as it is now. */
  get state(): State<L> {
    return this.history().line.state;
  }

  /** The successful moves that led here. */
  get moves(): Move<L>[] {
    return [...this.history().line.moves];
  }

  /** Blocked taps in this attempt. */
  get mistakes(): number {
    return this.history().line.mistakes;
  }

  /** Lives left. Undo gives none back; a restart gives all. */
  get lives(): number {
    return Math.max(0, this.startingLives - this.mistakes);
  }

  /** Whether the game goes on, and if not, why. */
  get status(): GameStatus {
    if (this.history().line.isWon) return 'won';
    if (this.lives === 0) return 'lost';
    return this.history().line.canMove ? 'playing' : 'stuck';
  }

  /** Whether there is a move or a restart to take back. */
  get canUndo(): boolean {
    return this.history().line.moves.length > 0 || this.history().abandoned.length > 0;
  }

  /** Whether undo has taken something back since the last move. */
  get canRedo(): boolean {
    return this.history().undone.length > 0;
  }

  /** Taps an arrow or piece, or turns the dial. With no lives left it does and returns nothing. */
  tap(move: Move<L>): Tap<L> | undefined {
    if (this.lives === 0) return undefined;
    return this.change((history) => {
      const result = history.line.tap(move);
      if (result.outcome === 'moved') history.undone = [];
      if (result.outcome === 'blocked') history.line.mistakes++;
      return result;
    });
  }

  /** Takes back the last move or restart. False if there is none. */
  undo(): boolean {
    if (!this.canUndo) return false;
    this.change((history) => {
      const move = history.line.pop();
      history.undone.push(move ?? history.line);
      if (move === undefined) history.line = history.abandoned.pop() as Line<L>;
    });
    return true;
  }

  /** Makes again what undo took back. False if there is nothing. */
  redo(): boolean {
    if (!this.canRedo) return false;
    this.change((history) => {
      const next = history.undone.pop() as Move<L> | Line<L>;
      if (next instanceof Line) switchTo(history, next);
      else history.line.play(next);
    });
    return true;
  }

  /** Starts again with full lives. Undo brings back the attempt that it ended. */
  restart(): void {
    if (this.history().line.moves.length === 0 && this.mistakes === 0) return;
    this.change((history) => {
      switchTo(history, new Line(this.level));
      history.undone = [];
    });
  }

  /** Every getter reads `history`, so setting it anew tells a reactive proxy that all have changed. */
  private change<Result>(edit: (history: History<L>) => Result): Result {
    const history = this.history();
    const result = edit(history);
    this.history = () => history;
    return result;
  }
}

function switchTo<L extends Level>(history: History<L>, line: Line<L>): void {
  history.abandoned.push(history.line);
  history.line = line;
}
