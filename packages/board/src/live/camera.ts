import { RIM } from '../geometry/cells';
import { type Bounds, boundsAround, clamp, type Point, shifted } from '../geometry/plane';

/** Pixels to a cell. Past the largest, a small board looks swollen rather than clear. */
export const CELL = {
  largest: 92,
  closest: 64,
  comfortable: 44,
  readable: 36,
  cramped: 24,
  legible: 16,
};
/** The strip that the zoom buttons need, in pixels. A zoomed board pans this far past its edges. */
const BUTTONS = 52;
const GLIDE_MILLISECONDS = 320;
/** On smaller cells than this, the tags of marks grow, so that their letters can be read. */
const TAG = { cell: 30, mostGrowth: 1.8 };

/** Fits a board into its frame, and pans and zooms it by a CSS transform, which redraws nothing. */
export class Camera {
  readonly #frame: HTMLElement;
  readonly #lens: HTMLElement;
  #bounds: Bounds = { left: 0, top: 0, width: 1, height: 1 };
  /** The part of the frame that the whole board is fitted into, from its top left corner. */
  #room: Point = [0, 0];
  #isRound = false;
  #fitted = 1;
  #scale = 1;
  /** From the middle of the room to the middle of the board. */
  #offset: Point = [0, 0];

  constructor(frame: HTMLElement, lens: HTMLElement) {
    this.#frame = frame;
    this.#lens = lens;
  }

  get isZoomed(): boolean {
    return this.#scale > 1;
  }

  get isCramped(): boolean {
    return this.#fitted < CELL.cramped;
  }

  get canZoom(): boolean {
    return this.isZoomed || this.#fitted < CELL.comfortable;
  }

  /** Pixels to a cell now. */
  get cell(): number {
    return this.#fitted * this.#scale;
  }

  /** Call when the board or the frame changes size. */
  measure(bounds = this.#bounds, isRound = this.#isRound): void {
    if (bounds !== this.#bounds) this.#scale = 1;
    this.#bounds = bounds;
    this.#isRound = isRound;
    const { clientWidth: width, clientHeight: height } = this.#frame;
    // A hidden board keeps its view for when it comes back.
    if (width === 0 || height === 0) return;
    const cellIn = ([across, down]: Point) =>
      Math.max(0.01, Math.min(across / bounds.width, down / bounds.height, CELL.largest));
    const cell = cellIn([width, height]);
    const [x, y] = [width / 2 - BUTTONS, height / 2 - BUTTONS].map((pixels) => pixels / cell);
    // A dial's rim may lie under the button, as no piece does.
    const isUnderButton = isRound
      ? Math.hypot(x, y) < bounds.width / 2 - RIM
      : x < bounds.width / 2 && y < bounds.height / 2;
    const rooms: Point[] =
      cell < CELL.cramped && isUnderButton
        ? [
            [width, height - BUTTONS],
            [width - BUTTONS, height],
          ]
        : [[width, height]];
    [this.#room] = rooms.sort((a, b) => cellIn(b) - cellIn(a));
    this.#fitted = cellIn(this.#room);
    const [across, down] = [bounds.width * this.#fitted, bounds.height * this.#fitted];
    Object.assign(this.#lens.style, {
      left: `${(this.#room[0] - across) / 2}px`,
      top: `${(this.#room[1] - down) / 2}px`,
      width: `${across}px`,
      height: `${down}px`,
    });
    this.#flag('cramped', this.isCramped);
    this.#view(this.#scale, this.#offset);
  }

  /** `steering`: a hand is moving it, frame by frame. `gliding`: it eases to where it is sent. */
  setMoving(how: 'steering' | 'gliding' | 'no'): void {
    this.#flag('moving', how);
  }

  /** Zooms about a point of the window; by default, the middle of the frame. */
  zoomBy(factor: number, about?: Point): void {
    if (!this.canZoom || !(factor > 0)) return;
    const scale = this.#allowed(this.#scale * factor);
    const corner = about && this.#frame.getBoundingClientRect();
    const fixed =
      about && corner
        ? [about[0] - corner.x - this.#room[0] / 2, about[1] - corner.y - this.#room[1] / 2]
        : [0, 0];
    const along = (axis: 0 | 1) =>
      fixed[axis] + ((this.#offset[axis] - fixed[axis]) * scale) / this.#scale;
    this.#view(scale, [along(0), along(1)]);
  }

  panBy(dx: number, dy: number): void {
    this.#view(this.#scale, [this.#offset[0] + dx, this.#offset[1] + dy]);
  }

  fit(): void {
    this.#view(1, [0, 0]);
  }

  /** Pans as little as it takes to bring a point of the board well into view. */
  follow(point: Point): void {
    const shift = (axis: 0 | 1) => {
      const reach = Math.max(0, this.#room[axis] / 2 - BUTTONS - this.cell / 2);
      const at = this.#onScreen(point)[axis];
      return clamp(at, -reach, reach) - at;
    };
    this.panBy(shift(0), shift(1));
  }

  /** Whether the cell round every point is in view. */
  holds(groups: readonly (readonly Point[])[]): boolean {
    return groups
      .flat()
      .every((point) =>
        this.#onScreen(point).every((at, axis) => 2 * Math.abs(at) + this.cell <= this.#room[axis]),
      );
  }

  /** Shows groups of points: all of them, or as many of the first as can be made out together. */
  show(groups: readonly (readonly Point[])[], zoomIn: boolean): void {
    const wanted = zoomIn && this.cell < CELL.cramped ? CELL.readable : this.cell;
    if (wanted === this.cell && this.holds(groups)) return;
    const cellFor = ({ width, height }: Bounds) =>
      Math.min(wanted, this.#room[0] / width, (this.#room[1] - BUTTONS) / height);
    const corners = ({ left, top, width, height }: Bounds): Point[] => [
      [left + 1, top + 1],
      [left + width - 1, top + height - 1],
    ];
    let box = boundsAround(groups[0], 1);
    for (const group of groups) {
      const wider = boundsAround([...corners(box), ...group], 1);
      if (!zoomIn || cellFor(wider) >= CELL.legible) box = wider;
    }
    this.setMoving('gliding');
    setTimeout(() => this.setMoving('no'), GLIDE_MILLISECONDS);
    const scale = this.#allowed(cellFor(box) / this.#fitted);
    if (scale === this.#scale) {
      for (const corner of corners(box)) this.follow(corner);
      return;
    }
    const [x, y] = this.#fromMiddle([box.left + box.width / 2, box.top + box.height / 2]);
    this.#view(scale, [-x * this.#fitted * scale, -y * this.#fitted * scale - BUTTONS / 2]);
  }

  /** A point of the window, in the board's own units. */
  toBoard([clientX, clientY]: Point): Point {
    const lens = this.#lens.getBoundingClientRect();
    const { left, top, width, height } = this.#bounds;
    return [
      left + ((clientX - lens.x) / lens.width) * width,
      top + ((clientY - lens.y) / lens.height) * height,
    ];
  }

  #allowed(scale: number): number {
    return clamp(scale, 1, Math.max(1, CELL.closest / this.#fitted));
  }

  /** In pixels from the middle of the room. */
  #onScreen(point: Point): Point {
    return shifted(this.#offset, this.#fromMiddle(point), this.cell);
  }

  #fromMiddle([x, y]: Point): Point {
    const { left, top, width, height } = this.#bounds;
    return [x - left - width / 2, y - top - height / 2];
  }

  #view(scale: number, offset: Point): void {
    // Zooming in and out by the same steps must come back to the whole board, despite rounding.
    this.#scale = scale < 1.001 ? 1 : scale;
    const [x, y] = [this.#bounds.width, this.#bounds.height].map((cells, axis) => {
      const slack = this.isZoomed
        ? Math.max(0, (cells * this.cell - this.#room[axis]) / 2 + BUTTONS)
        : 0;
      return clamp(offset[axis], -slack, slack);
    });
    this.#offset = [x, y];
    this.#lens.style.transform = `translate(${x}px,${y}px) scale(${this.#scale})`;
    // Only on the layer of the marks: on the lens, it would restyle every piece.
    const growth = clamp(TAG.cell / this.cell, 1, TAG.mostGrowth);
    (this.#lens.lastChild as SVGElement | null)?.style.setProperty('--tag', `${growth}`);
    this.#flag('zoomed', this.isZoomed);
  }

  /** Writing an attribute restyles the board, even with the value that it has. */
  #flag(name: string, value: string | boolean): void {
    const { dataset } = this.#frame;
    if (dataset[name] !== `${value}`) dataset[name] = `${value}`;
  }
}
