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

/** All that a game keeps as it goes on. */
interface History<L extends Level> {
  /** The game itself, never a proxy of it. */
  readonly game: Game<L>;
  readonly startingLives: number;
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
  /** Counts changes. Every getter reads it, so that a reactive proxy knows when to read again. */
  private revision = 0;
  /** A function, so that a proxy cannot wrap the history and slow every move. */
  private readonly historyAt: (revision: number) => History<L>;

  constructor(level: L, options?: GameOptions) {
    const checks = { lives: numberFrom(1), mistakes: numberFrom(0) };
    const { lives = 3, mistakes = 0 } = checkOptions(options, checks);
    this.level = parseLevel(level as unknown) as L;
    const history: History<L> = {
      game: this,
      startingLives: lives,
      line: new Line(this.level),
      abandoned: [],
      undone: [],
    };
    history.line.mistakes = mistakes;
    this.historyAt = constant(history);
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
    const { game, line } = this.history();
    // Vue leaves alone what cannot be extended, so a state keeps its identity and can go to a worker.
    return this === game ? line.state : Object.preventExtensions(line.state);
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
    return Math.max(0, this.history().startingLives - this.mistakes);
  }

  /** Whether the game goes on, and if not, why. */
  get status(): GameStatus {
    const { line } = this.history();
    if (line.isWon) return 'won';
    if (this.lives === 0) return 'lost';
    return line.canMove ? 'playing' : 'stuck';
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
    const history = this.history();
    const result = history.line.tap(move);
    if (result.outcome === 'moved') history.undone = [];
    if (result.outcome === 'blocked') history.line.mistakes++;
    this.revision++;
    return result;
  }

  /** Takes back the last move or restart. False if there is none. */
  undo(): boolean {
    if (!this.canUndo) return false;
    const history = this.history();
    const move = history.line.pop();
    history.undone.push(move ?? history.line);
    if (move === undefined) history.line = history.abandoned.pop() as Line<L>;
    this.revision++;
    return true;
  }

  /** Makes again what undo took back. False if there is nothing. */
  redo(): boolean {
    const history = this.history();
    const next = history.undone.pop();
    if (next === undefined) return false;
    if (next instanceof Line) switchTo(history, next);
    else history.line.play(next);
    this.revision++;
    return true;
  }

  /** Starts again with full lives. Undo brings back the attempt that it ended. */
  restart(): void {
    const history = this.history();
    if (history.line.moves.length === 0 && this.mistakes === 0) return;
    switchTo(history, new Line(this.level));
    history.undone = [];
    this.revision++;
  }

  private history(): History<L> {
    return this.historyAt(this.revision);
  }
}

/** V8 takes a function that is written straight into a property to be long-lived, which slows short games. */
function constant<Value>(value: Value): () => Value {
  return () => value;
}

function switchTo<L extends Level>(history: History<L>, line: Line<L>): void {
  history.abandoned.push(history.line);
  history.line = line;
}
