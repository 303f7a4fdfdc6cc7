import { Game, type GameStatus, type Move, type Tap } from '@arrow-exodus/core';
import { checkOptions } from '@arrow-exodus/core/internal';
import { createBoard } from '../live/board';
import type { BoardHandle } from '../live/options';
import { patcher } from '../live/patch';
import { adoptStyle } from '../live/style';
import { type LevelInput, LOOK_CHECKS } from '../picture/check';
import type { Look } from '../picture/pen';
import { type ThemeChoice, themeOf, withVariables } from '../picture/theme';
import { levelFrom, livesFrom } from './attributes';
import { type Command, canUndo, drawBar, drawStatus, ELEMENT_STYLE } from './bar';
import { feedbackOn } from './feedback';
import { boardWordsOf, checkWords, type ElementWords, wordsIn } from './words';

/** The `detail` of each of the element's events but `error`. */
export interface GameDetail {
  readonly status: GameStatus;
  readonly lives: number;
  readonly moves: readonly Move[];
  /** What was tapped, and what that did. Absent after an undo or a restart. */
  readonly move?: Move;
  readonly tap?: Tap;
}

const BAR_COLOURS = ['floor', 'plate', 'line', 'text', 'danger', 'safe', 'focus'] as const;
const ENDINGS = { won: 'win', lost: 'lose', stuck: 'stuck' } as const;

// A server that renders a page may import this, and has no elements.
const Base = globalThis.HTMLElement ?? (Object as unknown as typeof HTMLElement);

/**
 * `<arrow-exodus-board level="AEX1:…">`: a whole playable level, with lives, undo and events.
 *
 * Its attributes are `level`, `lives`, `look` and `theme`. `lives` is a whole number or `unlimited`,
 * and is 3 by default. A different level or number of lives starts a new game. It speaks Chinese where
 * the nearest `lang` is `zh`, and English elsewhere.
 *
 * It sends `tap` for every tap or turn, and `change` after those and after an undo or a restart. It
 * sends `win`, `lose` or `stuck` when play ends. These events bubble, and their `detail` is a
 * `GameDetail`. A wrong level or attribute sends `error`, whose `detail` is the error.
 *
 * Style it as `createBoard` says. `::part(bar)`, `::part(status)` and `::part(button)` are its bar, its
 * line of text and its buttons.
 */
export class ArrowExodusBoard extends Base {
  static readonly observedAttributes = ['level', 'lives', 'look', 'theme', 'lang'];

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #whole = this.ownerDocument.createElement('div');
  readonly #stage = this.ownerDocument.createElement('div');
  readonly #bar = this.ownerDocument.createElement('div');
  readonly #showBar = patcher(this.#bar);
  #source: string | LevelInput | null = null;
  #sourceText = 'null';
  #words: Partial<ElementWords> = {};
  #game: Game | undefined;
  #board: BoardHandle | undefined;
  #last: { move: Move; tap: Tap } | undefined;
  #isOnPage = false;

  constructor() {
    super();
    this.#whole.className = 'whole';
    this.#whole.append(this.#stage, this.#bar);
    this.#bar.className = 'bar';
    this.#bar.part.add('bar');
    this.#root.append(this.#whole);
    this.#bar.addEventListener('click', ({ target }) => {
      const command = (target as Element).closest('button')?.name as Command | undefined;
      if (command === 'undo' || command === 'restart') this[command]();
      else if (command === 'show') this.#board?.reveal({ zoomIn: false });
      else if (command) this.tap(command);
    });
  }

  /** A share code, a link with one, or level JSON. A different level starts a new game. */
  get level(): string | LevelInput | null {
    return this.#source;
  }

  set level(source: string | LevelInput | null) {
    this.#setLevel(source);
  }

  #setLevel(source: string | LevelInput | null): void {
    // A framework sets an object that is written in place anew at every render.
    const text = JSON.stringify(source);
    this.#source = source;
    if (text === this.#sourceText) return;
    this.#sourceText = text;
    this.#game = undefined;
    this.#show();
  }

  /** Words to use in place of those of the element's language. */
  get words(): Partial<ElementWords> {
    return this.#words;
  }

  set words(words: Partial<ElementWords>) {
    this.#words = words;
    this.#show();
  }

  /** The game being played, to read. Nothing while there is no valid level. */
  get game(): Game | undefined {
    return this.#game;
  }

  /** Taps an arrow or piece, or turns the dial, as a player would. */
  tap(move: Move): Tap | undefined {
    const game = this.#game;
    const tap = game?.status === 'won' ? undefined : game?.tap(move);
    if (!game || !tap || tap.outcome === 'gone') return tap;
    this.#last = { move, tap };
    this.#board?.animate(tap);
    const { status } = game;
    this.#announce(game, ['tap', 'change', ...(status === 'playing' ? [] : [ENDINGS[status]])]);
    return tap;
  }

  /** Takes back a move or a restart. It gives no life back. */
  undo(): void {
    if (!this.#game || !canUndo(this.#game)) return;
    this.#game.undo();
    this.#last = undefined;
    this.#announce(this.#game, ['change']);
  }

  /** Starts again with full lives. */
  restart(): void {
    if (!this.#game) return;
    this.#game.restart();
    this.#last = undefined;
    this.#announce(this.#game, ['change']);
  }

  connectedCallback(): void {
    // A page may have set these before the element was defined, which hides their setters.
    for (const name of ['level', 'words'] as const) {
      if (!Object.keys(this).includes(name)) continue;
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    adoptStyle(this.#root, ELEMENT_STYLE);
    this.#isOnPage = true;
    this.#show();
  }

  disconnectedCallback(): void {
    this.#isOnPage = false;
    this.#removeBoard();
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (value === before) return;
    if (name === 'level') this.#setLevel(value);
    else {
      if (name === 'lives') this.#game = undefined;
      this.#show();
    }
  }

  #announce({ status, lives, moves }: Game, events: readonly string[]): void {
    this.#show();
    const detail: GameDetail = {
      status,
      lives,
      moves,
      move: this.#last?.move,
      tap: this.#last?.tap,
    };
    for (const type of events) this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }

  #removeBoard(): void {
    this.#board?.destroy();
    this.#board = undefined;
  }

  #show(): void {
    if (!this.#isOnPage) return;
    const t = wordsIn(this.closest('[lang]')?.getAttribute('lang') ?? '', this.#words);
    this.#bar.style.display = this.#source ? '' : 'none';
    try {
      if (this.#source) this.#showGame(this.#source, t);
      else this.#removeBoard();
    } catch (error) {
      this.#removeBoard();
      this.#showBar([drawStatus(t.badLevel((error as Error).message), 'alert')]);
      this.dispatchEvent(new CustomEvent('error', { detail: error }));
    }
  }

  #showGame(source: string | LevelInput, t: ElementWords): void {
    const theme = (this.getAttribute('theme') ?? undefined) as ThemeChoice | undefined;
    checkOptions({ theme }, LOOK_CHECKS);
    checkWords(this.#words);
    const ink = withVariables(themeOf(theme));
    for (const name of BAR_COLOURS) this.#bar.style.setProperty(`--${name}`, ink[name]);
    if (!this.#game) {
      this.#last = undefined;
      this.#game = new Game(levelFrom(source), { lives: livesFrom(this.getAttribute('lives')) });
    }
    const game = this.#game;
    const feedback = feedbackOn(this.#last?.tap, t);
    const options = {
      level: game.level,
      state: game.state,
      marks: feedback?.marks,
      label: game.level.name,
      look: (this.getAttribute('look') ?? undefined) as Look | undefined,
      theme,
      words: boardWordsOf(t),
      onTap: (piece: number) => void this.tap(piece),
      onTurn: (turn: Move) => void this.tap(turn),
    };
    if (this.#board) this.#board.update(options);
    else this.#board = createBoard(this.#stage, options);
    this.#stage.firstElementChild?.setAttribute('exportparts', 'surface,zoom');
    this.#bar.dataset.status = game.status;
    this.#showBar(drawBar(game, t, feedback?.text, this.#board.hidesMarks()));
  }
}
