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

/** A level being played: its history and its lives. To save one, keep `moves` and `mistakes`. */
export class Game<L extends Level = Level> {
  readonly level: L;

  readonly #lives: number;
  #line: Line<L>;
  /** The attempts that a restart put aside, for undo. */
  readonly #abandoned: Line<L>[] = [];
  /** What undo took back, latest last: a move, or the attempt that a restart began. */
  #undone: (Move<L> | Line<L>)[] = [];

  constructor(level: L, options?: GameOptions) {
    const checks = { lives: numberFrom(1), mistakes: numberFrom(0) };
    const { lives = 3, mistakes = 0 } = checkOptions(options, checks);
    this.level = parseLevel(level as unknown) as L;
    this.#lives = lives;
    this.#line = new Line(this.level);
    this.#line.mistakes = mistakes;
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
    playAll(game.level, moves, (move) => game.#line.play(move));
    return game;
  }

  /** The board as it is now. */
  get state(): State<L> {
    return this.#line.state;
  }

  /** The successful moves that led here. */
  get moves(): Move<L>[] {
    return [...this.#line.moves];
  }

  /** Blocked taps in this attempt. */
  get mistakes(): number {
    return this.#line.mistakes;
  }

  /** Lives left. Undo gives none back; a restart gives all. */
  get lives(): number {
    return Math.max(0, this.#lives - this.mistakes);
  }

  /** Whether the game goes on, and if not, why. */
  get status(): GameStatus {
    if (this.#line.isWon) return 'won';
    if (this.lives === 0) return 'lost';
    return this.#line.canMove ? 'playing' : 'stuck';
  }

  /** Whether there is a move or a restart to take back. */
  get canUndo(): boolean {
    return this.#line.moves.length > 0 || this.#abandoned.length > 0;
  }

  /** Whether undo has taken something back since the last move. */
  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** Taps an arrow or piece, or turns the dial. With no lives left it does and returns nothing. */
  tap(move: Move<L>): Tap<L> | undefined {
    if (this.lives === 0) return undefined;
    const result = this.#line.tap(move);
    if (result.outcome === 'moved') this.#undone = [];
    if (result.outcome === 'blocked') this.#line.mistakes++;
    return result;
  }

  /** Takes back the last move or restart. False if there is none. */
  undo(): boolean {
    if (!this.canUndo) return false;
    const move = this.#line.pop();
    this.#undone.push(move ?? this.#line);
    if (move === undefined) this.#line = this.#abandoned.pop() as Line<L>;
    return true;
  }

  /** Makes again what undo took back. False if there is nothing. */
  redo(): boolean {
    const next = this.#undone.pop();
    if (next === undefined) return false;
    if (next instanceof Line) this.#switchTo(next);
    else this.#line.play(next);
    return true;
  }

  /** Starts again with full lives. Undo brings back the attempt that it ended. */
  restart(): void {
    if (this.#line.moves.length === 0 && this.mistakes === 0) return;
    this.#switchTo(new Line(this.level));
    this.#undone = [];
  }

  #switchTo(line: Line<L>): void {
    this.#abandoned.push(this.#line);
    this.#line = line;
  }
}
