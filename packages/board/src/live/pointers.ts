import { between, distance, type Point } from '../geometry/plane';
import type { Camera } from './camera';

/** What one finger does between going down and coming up. */
export interface Stroke {
  /** Whether dragging this finger up or down means something, so that the page must not scroll. */
  readonly stopsScrolling?: boolean;
  move(at: Point): void;
  end(at: Point, time: number): void;
  cancel(): void;
}

/** What pointers mean on a board: taps in play, paint in the editor. */
export interface Gesture {
  begin(at: Point, event: PointerEvent): Stroke | undefined;
  hover(at: Point | undefined): void;
  /** Whether a one-finger drag pans a zoomed board. */
  readonly dragPans: boolean;
}

interface Finger {
  readonly start: Point;
  readonly since: number;
  at: Point;
  stroke: Stroke | undefined;
}

/** A finger that moves less than this has not moved. */
export const SLOP_PIXELS = 10;
/** Two thumbs that take turns are on the board together for less than this. */
const OVERLAP_MILLISECONDS = 80;
const MIDDLE_BUTTON = 1;
/** A wheel has no end, so it is taken to have stopped after this long. */
const WHEEL_REST_MILLISECONDS = 200;

const pointOf = (event: MouseEvent): Point => [event.clientX, event.clientY];

/**
 * Shares pointers between the camera, a gesture and the page. Two fingers are a pinch, even one
 * that never moves, unless the second lands just as the first lifts, as in fast play with two thumbs.
 */
export function listenToPointers(
  surface: HTMLElement,
  camera: Camera,
  gesture: () => Gesture,
): void {
  const fingers = new Map<number, Finger>();
  let wheelRest: ReturnType<typeof setTimeout> | undefined;

  function giveToCamera(): void {
    for (const finger of fingers.values()) {
      finger.stroke?.cancel();
      finger.stroke = undefined;
    }
    camera.setMoving('steering');
  }

  function lift(event: PointerEvent): Stroke | undefined {
    const stroke = fingers.get(event.pointerId)?.stroke;
    fingers.delete(event.pointerId);
    if (fingers.size === 0) camera.setMoving('no');
    return stroke;
  }

  function isPinching({ pointerId, timeStamp }: PointerEvent): boolean {
    const since = fingers.get(pointerId)?.since ?? 0;
    return [...fingers].some(
      ([id, other]) =>
        id !== pointerId &&
        timeStamp - other.since >= Math.min(OVERLAP_MILLISECONDS, other.since - since),
    );
  }

  function steer(finger: Finger, to: Point): void {
    const other = [...fingers.values()].find((each) => each !== finger);
    if (other) {
      const growth = distance(to, other.at) / Math.max(1, distance(finger.at, other.at));
      camera.zoomBy(growth, between(finger.at, other.at, 0.5));
    }
    const share = other ? 0.5 : 1;
    camera.panBy((to[0] - finger.at[0]) * share, (to[1] - finger.at[1]) * share);
  }

  surface.addEventListener('pointerdown', (event) => {
    const at = pointOf(event);
    const stroke = event.button === MIDDLE_BUTTON ? undefined : gesture().begin(at, event);
    fingers.set(event.pointerId, { start: at, since: event.timeStamp, at, stroke });
    if (event.isTrusted && surface.isConnected) surface.setPointerCapture(event.pointerId);
  });
  surface.addEventListener('pointermove', (event) => {
    const at = pointOf(event);
    const finger = fingers.get(event.pointerId);
    if (!finger) {
      if (event.pointerType === 'mouse') gesture().hover(at);
      return;
    }
    const isPinch = fingers.size > 1 && camera.canZoom;
    const isPan = camera.isZoomed && (gesture().dragPans || !finger.stroke);
    if ((isPinch || isPan) && distance(finger.start, at) > SLOP_PIXELS) giveToCamera();
    if (finger.stroke) finger.stroke.move(at);
    else steer(finger, at);
    finger.at = at;
  });
  surface.addEventListener('pointerup', (event) => {
    if (isPinching(event)) giveToCamera();
    lift(event)?.end(pointOf(event), event.timeStamp);
  });
  surface.addEventListener('pointercancel', (event) => lift(event)?.cancel());
  surface.addEventListener('pointerleave', () => gesture().hover(undefined));
  surface.addEventListener('contextmenu', (event) => event.preventDefault());
  surface.addEventListener('touchmove', (event) => {
    const [first, second] = fingers.values();
    if (event.cancelable && (second || first?.stroke?.stopsScrolling)) event.preventDefault();
  });
  surface.addEventListener('wheel', (event) => {
    // On an unzoomed board the wheel alone zooms in only where it has nothing to scroll up.
    const isScrolling =
      !event.cancelable || event.composedPath().some((each) => (each as Element).scrollTop > 0);
    const zoomsIn =
      event.deltaY < 0 && (event.ctrlKey ? camera.canZoom : camera.isCramped && !isScrolling);
    if (!camera.isZoomed && !zoomsIn) return;
    event.preventDefault();
    camera.setMoving('steering');
    camera.zoomBy(Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 400)), pointOf(event));
    clearTimeout(wheelRest);
    wheelRest = setTimeout(
      () => fingers.size === 0 && camera.setMoving('no'),
      WHEEL_REST_MILLISECONDS,
    );
  });
}
