import type { Tap } from '@arrow-exodus/core';
import { aBoolean, badValue, checkOptions } from '@arrow-exodus/core/internal';
import { boundsOf, centerOf, turnOf } from '../geometry/cells';
import { type Point, turned } from '../geometry/plane';
import { spriteOf, spritesOf } from '../geometry/sprites';
import { drawable } from '../picture/check';
import { sightsOf } from '../picture/marks';
import { Camera } from './camera';
import { DoubleTap } from './double-tap';
import { Housing, pieceOf } from './housing';
import { listenToInput } from './input';
import { Motions } from './motions';
import { type BoardHandle, type BoardOptions, type CheckedOptions, checked } from './options';
import { nearest } from './piece-keys';
import { Scene } from './scene';

/**
 * Puts a board in an element. It fills the element, or takes a height that suits its width. It
 * decides no rule: play each tap that it reports with core, and give the result to `animate`.
 *
 * Players can zoom if the cells are smaller than 44 px. Below 24 px, the wheel also zooms without Ctrl
 * once the page is scrolled to the top. A finger on a board that is not zoomed scrolls the page, except
 * at the side of a dial, where it turns the dial. The board is one tab stop, and a screen reader reads
 * a flight board of up to 400 cells as a table. A `meta.color` that would not show against the floor
 * is shaded until it does.
 *
 * The board sits in a shadow root. Its class names may change in any release, but these hooks stay:
 *
 * | Hook | What it is |
 * | --- | --- |
 * | `--aex-floor`, `--aex-stone-edge` and so on | A variable for each colour of the theme, which it overrides. |
 * | `--aex-font` | The font of letters and numbers. |
 * | `--aex-overflow: visible` | Lets an arrow fly on over the page. |
 * | `[data-aex-board]` | The host of the shadow root. |
 * | `[data-piece="3"]` | Arrow or piece 3. Its `[role=button]` takes focus and clicks. |
 * | `[data-selected=true]` | The piece that is pressed, hovered or focused, and its twin. |
 * | `::part(surface)`, `::part(zoom)` | The area that takes input, and the zoom buttons. |
 *
 * @throws {OptionError} if there is no element, or an option is unknown or has a bad value.
 * @throws {TypeError} with the code `invalid-level` if `level` is no level at all.
 */
export function createBoard(element: Element, options: BoardOptions): BoardHandle {
  if (!element?.ownerDocument) throw badValue('element', 'an element', element);
  return new Board(element, options);
}

class Board implements BoardHandle {
  readonly #housing: Housing;
  readonly #camera: Camera;
  readonly #doubleTap = new DoubleTap();
  readonly #scene = new Scene();
  readonly #motions = new Motions((hasLanded) =>
    hasLanded ? this.#draw() : this.#housing.show(this.#scene.overlay(this.#motions.frames)),
  );
  readonly #sizes: ResizeObserver;
  #options: CheckedOptions;
  #turn = 0;
  #selected: number | undefined;
  #tabStop: number | undefined;
  /** Where the piece that has the focus is on the screen. */
  #focusAt: Point = [0, 0];
  #isDrawing = false;
  #holdsView = false;
  #isDestroyed = false;

  constructor(element: Element, options: BoardOptions) {
    this.#options = checked(options);
    this.#housing = new Housing(element.ownerDocument);
    this.#camera = new Camera(this.#housing.frame, this.#housing.lens);
    listenToInput(this.#housing, this.#camera, {
      options: () => this.#options,
      tap: (press) => {
        if (!this.#doubleTap.repeats(press, this.#camera.cell)) this.#options.onTap?.(press.piece);
      },
      select: (piece) => this.#select(piece),
      followFocus: () => this.#followFocus(),
      focused: (piece) => {
        this.#tabStop = piece;
        this.#draw();
        if (!this.#holdsView) this.#followFocus();
      },
    });
    element.append(this.#housing.host);
    this.update({});
    this.#sizes = this.#housing.watch(() => this.#camera.measure());
    // Vue wraps any object that can be extended in a proxy, through which private fields throw.
    Object.preventExtensions(this);
  }

  update(changes: Partial<BoardOptions>): void {
    if (this.#isDestroyed) return;
    const before = this.#options;
    const next = { ...before, ...changes };
    const isNewLevel = next.level !== before.level;
    this.#options = checked(isNewLevel ? { ...next, state: changes.state } : next);
    const { level, state, cursor } = this.#options;
    if (isNewLevel || state !== before.state) this.#doubleTap.isBlocked = false;
    // After an undo, a tap in the same place is meant for the piece that has come back.
    if (state && before.state && state.cleared < before.state.cleared)
      this.#doubleTap.last = undefined;
    if (isNewLevel) this.#motions.stop();
    else this.#motions.keepTo(level, state);
    this.#turn += ((((turnOf(state) - this.#turn) % 360) + 540) % 360) - 180;

    const bounds = boundsOf(level);
    if (this.#housing.resize(bounds)) this.#camera.measure(bounds, level.rules === 'dial');
    this.#housing.frame.dataset.calm = `${this.#isCalm}`;
    if (isNewLevel) this.#select(undefined);
    this.#draw();
    this.#housing.dress(this.#options, this.#scene.words, this.#scene.pen.ink);
    if (`${cursor}` !== `${before.cursor}`) this.#followFocus();
  }

  animate(tap: Tap | undefined): Promise<void> {
    if (tap === undefined || this.#isDestroyed) return Promise.resolve();
    if (!tap?.state) throw badValue('tap', "what core's tap returns", tap);
    drawable(this.#options.level, tap.state);
    const over = this.#isCalm ? Promise.resolve() : this.#motions.play(this.#options.level, tap);
    this.update({ state: tap.state });
    this.#doubleTap.isBlocked = tap.outcome === 'blocked';
    return over;
  }

  reveal(options?: { readonly zoomIn?: boolean }): void {
    const { zoomIn = true } = checkOptions(options, { zoomIn: aBoolean });
    const groups = this.#markedPlaces();
    if (groups.length === 0) return;
    this.#camera.measure();
    this.#camera.show(groups, zoomIn);
  }

  hidesMarks(): boolean {
    return !this.#camera.holds(this.#markedPlaces());
  }

  #markedPlaces() {
    const { state, marks = [] } = this.#options;
    return sightsOf(this.#scene.pen, state, marks).map((places) =>
      places.map((place) => turned(place, this.#turn)),
    );
  }

  zoomBy(factor: number): void {
    this.#camera.zoomBy(factor);
  }

  fit(): void {
    this.#camera.fit();
  }

  focus(): void {
    const target = this.#options.mode === 'edit' ? this.#housing.surface : this.#housing.buttonOf();
    target?.focus({ preventScroll: true });
  }

  destroy(): void {
    this.#isDestroyed = true;
    this.#motions.stop();
    this.#sizes.disconnect();
    this.#housing.host.remove();
  }

  get #isCalm(): boolean {
    return this.#options.reducedMotion ?? matchMedia('(prefers-reduced-motion: reduce)').matches;
  }

  #select(piece: number | undefined): void {
    if (piece === this.#selected || this.#isDestroyed) return;
    this.#selected = piece;
    this.#housing.surface.style.cursor = piece === undefined ? '' : 'pointer';
    this.#draw();
    this.#options.onSelect?.(piece);
  }

  #followFocus(): void {
    const { level, state, cursor } = this.#options;
    const { activeElement } = this.#housing.root;
    const head = spriteOf(level, state, pieceOf(activeElement) ?? -1)?.head;
    const at =
      head ?? (cursor && activeElement?.matches(':focus-visible') && centerOf(level, cursor));
    if (at) this.#camera.follow(turned(at, this.#turn));
  }

  #draw(): void {
    // Removing the focused piece fires events in mid-draw, which ask for another.
    if (this.#isDrawing) {
      queueMicrotask(() => this.#draw());
      return;
    }
    if (this.#isDestroyed) return;
    const { level, state } = this.#options;
    const focused = pieceOf(this.#housing.root.activeElement);
    const moment = {
      turn: this.#turn,
      selected: this.#selected,
      tabStop: this.#tabStop,
      away: this.#motions.away,
    };
    this.#isDrawing = true;
    try {
      const standing = this.#scene.standing(this.#options, moment);
      this.#housing.show(this.#scene.overlay(this.#motions.frames), standing);
      this.#housing.showTable(this.#scene.table());
    } finally {
      this.#isDrawing = false;
    }
    if (focused === undefined) return;
    const sprite = spriteOf(level, state, focused);
    if (sprite) this.#focusAt = turned(sprite.head, this.#turn);
    // When the focused piece flies away, focus goes to its neighbour instead of the top of the page.
    const heir = sprite ? undefined : nearest(spritesOf(level, state), this.#focusAt);
    if (!heir) return;
    // The view follows the keyboard, but must not move under a finger.
    this.#holdsView = Boolean(this.#doubleTap.last?.at);
    this.#housing.buttonOf(heir.piece)?.focus({ preventScroll: true });
    this.#holdsView = false;
  }
}
