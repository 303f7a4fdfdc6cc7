import type { Tap } from '@arrow-exodus/core';
import { boundsOf, centerOf, turnOf } from '../geometry/cells';
import { type Point, turned } from '../geometry/plane';
import { spriteOf, spritesOf } from '../geometry/sprites';
import { drawable } from '../picture/check';
import { viewBoxOf } from '../picture/drawing';
import { sightsOf } from '../picture/marks';
import { wordsOf } from '../words/words';
import { Bounce } from './bounce';
import { Camera } from './camera';
import { Housing } from './housing';
import { listenToInput } from './input';
import { Motions } from './motions';
import type { BoardHandle, BoardOptions, CheckedOptions } from './options';
import { nearest } from './piece-keys';
import { Scene } from './scene';
import { pieceOf } from './tap-gesture';

/**
 * Puts a board in an element. It fills the element, or takes a height that suits its width. It
 * decides no rule: play each tap that it reports with core, and give the result to `animate`.
 *
 * @throws {TypeError} if there is no element, or `level` is no level at all.
 */
export function createBoard(element: Element, options: BoardOptions): BoardHandle {
  if (!element?.ownerDocument) throw new TypeError(`createBoard needs an element, not ${element}`);
  return new Board(element, options);
}

/** Throws before anything is changed, so that a refused update leaves the board as it was. */
function checked(options: BoardOptions): CheckedOptions {
  const level = drawable(options?.level, options);
  wordsOf(options.words);
  return { ...options, level };
}

class Board implements BoardHandle {
  readonly #housing: Housing;
  readonly #camera: Camera;
  readonly #bounce = new Bounce();
  readonly #scene = new Scene();
  readonly #motions = new Motions((hasLanded) => (hasLanded ? this.#draw() : this.#drawOverlay()));
  readonly #sizes = new ResizeObserver(() => this.#measure());
  #options: CheckedOptions;
  #viewBox = '';
  #turn = 0;
  #selected: number | undefined;
  #tabStop: number | undefined;
  /** Where the piece that has the focus is on the screen. */
  #focusAt: Point = [0, 0];
  #isDrawing = false;
  #isDestroyed = false;

  constructor(element: Element, options: BoardOptions) {
    this.#options = checked(options);
    this.#housing = new Housing(element.ownerDocument);
    this.#camera = new Camera(this.#housing.frame, this.#housing.lens);
    listenToInput(this.#housing, this.#camera, {
      options: () => this.#options,
      tap: (piece, time) => this.#bounce.counts(piece, time) && this.#options.onTap?.(piece),
      select: (piece) => this.#select(piece),
      followFocus: () => this.#followFocus(),
      focused: (piece) => {
        this.#tabStop = piece;
        this.#draw();
        this.#followFocus();
      },
    });
    element.append(this.#housing.host);
    this.update({});
    this.#sizes.observe(this.#housing.frame);
  }

  update(changes: Partial<BoardOptions>): void {
    if (this.#isDestroyed) return;
    const before = this.#options;
    const isNewLevel = 'level' in changes && changes.level !== before.level;
    this.#options = checked({ ...before, ...(isNewLevel && { state: undefined }), ...changes });
    const { level, state, cursor } = this.#options;
    if (isNewLevel || state !== before.state) this.#bounce.setBlocked(false);
    if (isNewLevel) this.#motions.stop();
    else this.#motions.keepTo(level, state);
    this.#turn += ((((turnOf(state) - this.#turn) % 360) + 540) % 360) - 180;

    const bounds = boundsOf(level);
    const isResized = viewBoxOf(bounds) !== this.#viewBox;
    if (isResized) {
      this.#viewBox = viewBoxOf(bounds);
      this.#housing.resize(bounds);
      this.#camera.measure(bounds, level.rules === 'dial');
    }
    this.#housing.frame.dataset.calm = `${this.#isCalm}`;
    this.#letPageScroll();
    if (isNewLevel) this.#select(undefined);
    this.#draw();
    this.#housing.dress(this.#options, this.#scene.words, this.#scene.pen.ink);
    if (`${cursor}` !== `${before.cursor}`) this.#followFocus();
  }

  animate(tap: Tap | undefined): Promise<void> {
    if (tap === undefined) return Promise.resolve();
    if (!tap?.state) throw new TypeError(`animate needs what core's tap returns, not ${tap}`);
    const isStill = this.#isDestroyed || this.#isCalm;
    const over = isStill ? Promise.resolve() : this.#motions.play(this.#options.level, tap);
    this.update({ state: tap.state });
    this.#bounce.setBlocked(tap.outcome === 'blocked');
    return over;
  }

  reveal({ zoomIn = true } = {}): void {
    const { state, marks = [] } = this.#options;
    const groups = sightsOf(this.#scene.pen, state, marks);
    if (groups.length === 0) return;
    this.#measure();
    this.#camera.show(
      groups.map((places) => places.map((place) => turned(place, this.#turn))),
      zoomIn,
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

  #measure(): void {
    this.#camera.measure();
    this.#letPageScroll();
  }

  /** Where a drag means nothing to the board, a finger on it still scrolls the page. */
  #letPageScroll(): void {
    const { level, mode } = this.#options;
    this.#housing.frame.dataset.scrolls = `${mode !== 'edit' && level.rules !== 'dial' && !this.#camera.canZoom}`;
  }

  #select(piece: number | undefined): void {
    if (piece === this.#selected || this.#isDestroyed) return;
    this.#selected = piece;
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
    if (heir) this.#housing.buttonOf(heir.piece)?.focus({ preventScroll: true });
  }

  #drawOverlay(): void {
    this.#housing.show(this.#scene.overlay(this.#motions.frames));
  }
}
