import { between, distance, type Point } from '../geometry/plane';
import type { Camera } from './camera';

/** What one finger does between going down and coming up. */
export interface Stroke {
  move(at: Point): void;
  end(at: Point, time: number): void;
  cancel(): void;
}

/** What pointers mean on a board: taps in play, paint in the editor. */
export interface Gesture {
  begin(at: Point, event: PointerEvent): Stroke | undefined;
  hover(at: Point | undefined, event: PointerEvent): void;
  /** Whether a one-finger drag pans a zoomed board. */
  readonly dragPans: boolean;
}

interface Finger {
  readonly start: Point;
  at: Point;
  stroke: Stroke | undefined;
}

/** A finger that moves less than this has not moved. */
export const SLOP_PIXELS = 10;
const MIDDLE_BUTTON = 1;
/** A wheel has no end, so it is taken to have stopped after this long. */
const WHEEL_REST_MILLISECONDS = 200;

const pointOf = (event: MouseEvent): Point => [event.clientX, event.clientY];

/**
 * Shares pointers between the camera and a gesture. Two fingers are a pinch only once one of them
 * moves: until then they are two taps, as when someone plays fast with both thumbs.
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
    fingers.set(event.pointerId, { start: at, at, stroke });
    if (event.isTrusted && surface.isConnected) surface.setPointerCapture(event.pointerId);
  });
  surface.addEventListener('pointermove', (event) => {
    const at = pointOf(event);
    const finger = fingers.get(event.pointerId);
    if (!finger) {
      if (event.pointerType === 'mouse') gesture().hover(at, event);
      return;
    }
    const isPinch = fingers.size > 1 && camera.canZoom;
    const isPan = camera.isZoomed && (gesture().dragPans || !finger.stroke);
    if ((isPinch || isPan) && distance(finger.start, at) > SLOP_PIXELS) giveToCamera();
    if (finger.stroke) finger.stroke.move(at);
    else steer(finger, at);
    finger.at = at;
  });
  surface.addEventListener('pointerup', (event) =>
    lift(event)?.end(pointOf(event), event.timeStamp),
  );
  surface.addEventListener('pointercancel', (event) => lift(event)?.cancel());
  surface.addEventListener('pointerleave', (event) => gesture().hover(undefined, event));
  surface.addEventListener('contextmenu', (event) => event.preventDefault());
  surface.addEventListener(
    'wheel',
    (event) => {
      // The wheel stays the page's unless it would zoom, so a board is no trap for scrolling.
      const zoomsIn = event.deltaY < 0 && (event.ctrlKey ? camera.canZoom : camera.isCramped);
      if (!camera.isZoomed && !zoomsIn) return;
      event.preventDefault();
      camera.setMoving('steering');
      camera.zoomBy(Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 400)), pointOf(event));
      clearTimeout(wheelRest);
      wheelRest = setTimeout(
        () => fingers.size === 0 && camera.setMoving('no'),
        WHEEL_REST_MILLISECONDS,
      );
    },
    { passive: false },
  );
}
