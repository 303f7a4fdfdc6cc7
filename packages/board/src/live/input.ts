import { spritesOf } from '../geometry/sprites';
import type { Camera } from './camera';
import { type Housing, pieceOf, type ZoomButton } from './housing';
import { paintGesture } from './paint-gesture';
import { pieceAfter } from './piece-keys';
import { listenToPointers } from './pointers';
import { type PlayTarget, tapGesture } from './tap-gesture';

/** What input asks of the board. */
interface Target extends PlayTarget {
  /** A piece has taken the focus. */
  focused(piece: number): void;
  /** Keeps the keyboard's piece or cell in view. */
  followFocus(): void;
}

const ZOOM_STEP = 1.6;
const ZOOMS: Record<ZoomButton, number> = {
  zoomIn: ZOOM_STEP,
  zoomOut: 1 / ZOOM_STEP,
  zoomToFit: Number.MIN_VALUE,
};
const ZOOM_KEYS: Record<string, number> = {
  '+': ZOOMS.zoomIn,
  '=': ZOOMS.zoomIn,
  '-': ZOOMS.zoomOut,
};

/** Wires up pointers, keys and buttons. Every listener is inside the housing, and goes with it. */
export function listenToInput(housing: Housing, camera: Camera, target: Target): void {
  const { surface } = housing;
  const { options, select, tap } = target;
  const isEditor = () => options().mode === 'edit';

  const painting = paintGesture(camera, options);
  const tapping = tapGesture(camera, target);
  listenToPointers(surface, camera, () => (isEditor() ? painting : tapping));

  function playKey(event: KeyboardEvent): void {
    const piece = pieceOf(event.target);
    if (piece === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === 'Enter' || event.key === ' ') {
      event.preventDefault();
      if (!event.repeat) tap({ piece, time: event.timeStamp });
    } else if (/^(Arrow|Home|End)/.test(event.key)) {
      event.preventDefault();
      const next = pieceAfter(event.key, spritesOf(options().level, options().state), piece);
      if (next) housing.buttonOf(next.piece)?.focus({ preventScroll: true });
    }
  }

  surface.addEventListener('keydown', (event) => {
    if (isEditor()) options().onKeyDown?.(event);
    else playKey(event);
    const factor = ZOOM_KEYS[event.key];
    if (!factor || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
    camera.zoomBy(factor);
    target.followFocus();
  });
  // The pointer selects by pressing, and must not leave a focus ring or a preview behind.
  surface.addEventListener('mousedown', (event) => isEditor() || event.preventDefault());
  surface.addEventListener('focusin', (event) => {
    const piece = pieceOf(event.target);
    if (piece === undefined) return;
    target.focused(piece);
    if ((event.target as Element).matches(':focus-visible')) select(piece);
  });
  surface.addEventListener('focusout', () => select(undefined));
  // Assistive technology may click with no pointer at all; a real click has a count.
  surface.addEventListener('click', (event) => {
    const piece = pieceOf(event.target);
    if (event.detail === 0 && piece !== undefined && !isEditor())
      tap({ piece, time: event.timeStamp });
  });
  housing.zoom.addEventListener('click', (event) => {
    const button = (event.target as Element).closest('button');
    if (button) camera.zoomBy(ZOOMS[button.name as ZoomButton]);
  });
}
