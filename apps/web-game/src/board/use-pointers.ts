import { type PointerEvent, useRef } from 'react';
import type { Point } from './board-props';
import type { Camera } from './camera';

/** What one finger does between going down and coming up. */
export interface Stroke {
  move(at: Point): void;
  end(at: Point): void;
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
  at: Point;
  stroke: Stroke | undefined;
}

/** A finger that moves less than this has not moved. */
export const SLOP_PIXELS = 10;
const MIDDLE_BUTTON = 1;

export const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const pointOf = (event: PointerEvent): Point => [event.clientX, event.clientY];

/**
 * Shares pointers between the camera and a gesture. Two fingers are a pinch only once one of them
 * moves: until then they are two taps, as when someone plays fast with both thumbs.
 */
export function usePointers(camera: Camera, gesture: Gesture) {
  const fingers = useRef(new Map<number, Finger>()).current;

  function giveToCamera(): void {
    for (const finger of fingers.values()) {
      finger.stroke?.cancel();
      finger.stroke = undefined;
    }
    camera.lens?.classList.add('is-moving');
  }

  function lift(event: PointerEvent): Stroke | undefined {
    const stroke = fingers.get(event.pointerId)?.stroke;
    fingers.delete(event.pointerId);
    if (fingers.size === 0) camera.lens?.classList.remove('is-moving');
    return stroke;
  }

  function steer(finger: Finger, to: Point): void {
    const other = [...fingers.values()].find((each) => each !== finger);
    const share = other ? 0.5 : 1;
    camera.panBy((to[0] - finger.at[0]) * share, (to[1] - finger.at[1]) * share);
    if (!other) return;
    const between: Point = [(to[0] + other.at[0]) / 2, (to[1] + other.at[1]) / 2];
    camera.zoomBy(distance(to, other.at) / Math.max(1, distance(finger.at, other.at)), between);
  }

  return {
    onPointerDown(event: PointerEvent): void {
      const at = pointOf(event);
      const stroke = event.button === MIDDLE_BUTTON ? undefined : gesture.begin(at, event);
      fingers.set(event.pointerId, { start: at, at, stroke });
      if (event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent): void {
      const at = pointOf(event);
      const finger = fingers.get(event.pointerId);
      if (!finger) {
        if (event.pointerType === 'mouse') gesture.hover(at);
        return;
      }
      const isPinch = fingers.size > 1 && camera.canZoom;
      const isPan = camera.isZoomed && (gesture.dragPans || !finger.stroke);
      if ((isPinch || isPan) && distance(finger.start, at) > SLOP_PIXELS) giveToCamera();
      if (finger.stroke) finger.stroke.move(at);
      else steer(finger, at);
      finger.at = at;
    },
    onPointerUp: (event: PointerEvent) => lift(event)?.end(pointOf(event)),
    onPointerCancel: (event: PointerEvent) => lift(event)?.cancel(),
    onPointerLeave: () => gesture.hover(undefined),
  };
}
