import type { Bounds, Point } from './board-props';

/** Past this a small board looks swollen rather than clear. */
export const LARGEST_CELL_PIXELS = 92;
const CLOSEST_CELL_PIXELS = 64;
const COMFORTABLE_CELL_PIXELS = 44;
const EDGE_PIXELS = 48;

const clamp = (value: number, least: number, most: number) =>
  Math.min(most, Math.max(least, value));

/** Pans and zooms by a CSS transform, so that a gesture renders nothing in React. */
export class Camera {
  frame: HTMLElement | null = null;
  lens: HTMLElement | null = null;
  bounds: Bounds = { left: 0, top: 0, width: 1, height: 1 };
  #scale = 1;
  #x = 0;
  #y = 0;

  get isZoomed(): boolean {
    return this.#scale > 1;
  }

  /** Pixels to a cell when the whole board is in view. */
  get fittedCell(): number {
    const { width, height } = this.#frameBox();
    return Math.min(width / this.bounds.width, height / this.bounds.height, LARGEST_CELL_PIXELS);
  }

  get canZoom(): boolean {
    return this.isZoomed || this.fittedCell < COMFORTABLE_CELL_PIXELS;
  }

  /** Zooms about a point of the window; by default, the middle of the frame. */
  zoomBy(factor: number, about: Point = this.#middle()): void {
    if (!this.canZoom) return;
    const closest = Math.max(1, CLOSEST_CELL_PIXELS / this.fittedCell);
    const scale = clamp(this.#scale * factor, 1, closest);
    const [middleX, middleY] = this.#middle();
    const growth = scale / this.#scale - 1;
    this.#scale = scale;
    this.panBy((this.#x + middleX - about[0]) * growth, (this.#y + middleY - about[1]) * growth);
  }

  panBy(dx: number, dy: number): void {
    const { width, height } = this.#frameBox();
    const cell = this.fittedCell * this.#scale;
    const slack = (cells: number, room: number) =>
      this.isZoomed ? Math.max(0, (cells * cell - room) / 2 + EDGE_PIXELS) : 0;
    const slackX = slack(this.bounds.width, width);
    const slackY = slack(this.bounds.height, height);
    this.#x = clamp(this.#x + dx, -slackX, slackX);
    this.#y = clamp(this.#y + dy, -slackY, slackY);
    if (!this.lens || !this.frame) return;
    this.lens.style.transform = `translate(${this.#x}px, ${this.#y}px) scale(${this.#scale})`;
    this.frame.dataset.zoomed = String(this.isZoomed);
  }

  fit(): void {
    this.#scale = 1;
    this.panBy(0, 0);
  }

  /** Pans as little as it takes to bring an element into view. */
  reveal(element: Element | null | undefined): void {
    if (!element || !this.isZoomed) return;
    const frame = this.#frameBox();
    const { x, y, width, height } = element.getBoundingClientRect();
    const shift = (at: number, from: number, to: number) =>
      clamp(at, from + EDGE_PIXELS, to - EDGE_PIXELS) - at;
    this.panBy(
      shift(x + width / 2, frame.left, frame.right),
      shift(y + height / 2, frame.top, frame.bottom),
    );
  }

  /** A point of the window, in the board's own units. */
  toBoard([clientX, clientY]: Point): Point {
    const [middleX, middleY] = this.#middle();
    const { left, top, width, height } = this.bounds;
    const cell = this.fittedCell * this.#scale;
    return [
      left + width / 2 + (clientX - middleX - this.#x) / cell,
      top + height / 2 + (clientY - middleY - this.#y) / cell,
    ];
  }

  #frameBox(): DOMRect {
    return this.frame?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
  }

  #middle(): Point {
    const { x, y, width, height } = this.#frameBox();
    return [x + width / 2, y + height / 2];
  }
}
