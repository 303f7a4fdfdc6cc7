import type { Bounds } from '../geometry/plane';
import { CANVAS, type Drawing, el, stroked, viewBoxOf } from '../picture/drawing';
import type { Theme } from '../picture/theme';
import type { Words } from '../words/words';
import { CELL } from './camera';
import type { CheckedOptions } from './options';
import { patcher } from './patch';
import { adoptStyle, BOARD_STYLE } from './style';

const ZOOM_ICONS = {
  zoomOut: 'M5 12h14',
  zoomToFit: 'M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5',
  zoomIn: 'M12 5v14M5 12h14',
};

export type ZoomButton = keyof typeof ZOOM_ICONS;

/** The piece that an element of a board belongs to. */
export function pieceOf(element: EventTarget | null): number | undefined {
  const piece = (element as Element | null)?.closest('[data-piece]')?.getAttribute('data-piece');
  return piece ? Number(piece) : undefined;
}

/** A board's elements, in a shadow root that the page's styles cannot reach. */
export class Housing {
  readonly host: HTMLElement;
  readonly root: ShadowRoot;
  readonly frame: HTMLElement;
  readonly surface: HTMLElement;
  readonly lens: HTMLElement;
  readonly zoom: HTMLElement;
  readonly showTable: (table: readonly Drawing[]) => void;
  readonly #spacer: HTMLElement;
  readonly #showLayers: (layers: readonly Drawing[]) => void;
  readonly #showButtons: (buttons: readonly Drawing[]) => void;
  #viewBox = '';
  #standing = el('div', {});

  constructor(document: Document) {
    const add = (parent: ParentNode, name: string) => {
      const element = parent.appendChild(document.createElement('div'));
      element.className = name;
      return element;
    };
    this.host = document.createElement('div');
    this.host.dataset.aexBoard = '';
    this.root = this.host.attachShadow({ mode: 'open' });
    adoptStyle(this.root, BOARD_STYLE);
    this.frame = add(this.root, 'frame');
    this.#spacer = add(this.frame, 'spacer');
    this.surface = add(this.frame, 'surface');
    this.lens = add(this.surface, 'lens');
    this.zoom = add(this.frame, 'zoom');
    this.surface.part.add('surface');
    this.zoom.part.add('zoom');
    this.showTable = patcher(add(this.frame, 'cells'));
    this.#showLayers = patcher(this.lens);
    this.#showButtons = patcher(this.zoom);
  }

  /** Calls back whenever the frame changes size, as it also does when it has lost its styles. */
  watch(onResize: () => void): ResizeObserver {
    const sizes = new ResizeObserver(() => {
      if (adoptStyle(this.root, BOARD_STYLE)) {
        // New styles resize the frame, which a browser reports as an error while it is observed.
        sizes.disconnect();
        setTimeout(() => sizes.observe(this.frame));
      }
      onResize();
    });
    sizes.observe(this.frame);
    return sizes;
  }

  /** False if it has these bounds already. */
  resize(bounds: Bounds): boolean {
    const { width, height } = bounds;
    const viewBox = viewBoxOf(bounds);
    if (viewBox === this.#viewBox) return false;
    this.#viewBox = viewBox;
    this.#spacer.style.aspectRatio = `${width}/${height}`;
    this.#spacer.style.maxWidth = `min(${width * CELL.largest}px,${(80 * width) / height}vh)`;
    return true;
  }

  /** Gives the parts round the picture their roles, words and colours. */
  dress({ mode, label }: CheckedOptions, words: Words, ink: Theme): void {
    const { surface } = this;
    surface.setAttribute('role', mode === 'edit' ? 'application' : 'group');
    surface.setAttribute('aria-label', label ?? words.board);
    if (mode === 'edit') surface.tabIndex = 0;
    else surface.removeAttribute('tabindex');
    for (const name of ['floor', 'line', 'text', 'focus'] as const)
      this.frame.style.setProperty(`--${name}`, ink[name]);
    const buttons = (Object.keys(ZOOM_ICONS) as ZoomButton[]).map((name) => {
      const icon = el(
        'svg',
        { viewBox: '0 0 24 24', ...CANVAS },
        stroked(ZOOM_ICONS[name], 'currentColor', 2),
      );
      return el(
        'button',
        { type: 'button', name, 'aria-label': words[name], title: words[name] },
        icon,
      );
    });
    this.#showButtons(buttons);
  }

  /** With no `standing`, those layers stay as they are. */
  show(overlay: Drawing, standing?: readonly Drawing[]): void {
    const layer = (more: object, content: Drawing) =>
      el('svg', { viewBox: this.#viewBox, ...CANVAS, ...more }, content);
    if (standing) {
      const layers = standing.map((content) => layer({ role: 'presentation' }, content));
      this.#standing = el('div', { class: 'standing' }, layers);
    }
    this.#showLayers([this.#standing, layer({ 'aria-hidden': true }, overlay)]);
  }

  /** By default, the one that Tab lands on. */
  buttonOf(piece?: number): SVGElement | null {
    return this.lens.querySelector(
      piece === undefined ? '[tabindex="0"]' : `[data-piece="${piece}"] [role=button]`,
    );
  }
}
