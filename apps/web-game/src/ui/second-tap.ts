/** A finger's taps are not counted until they are over, so these say what makes a double tap. */
const DOUBLE_TAP_MILLISECONDS = 320;
const DOUBLE_TAP_PIXELS = 24;

const REST_OF_A_TAP = ['mousedown', 'pointerup', 'mouseup', 'click', 'dblclick'] as const;

/** A press, with the control under it and whether that was a Cancel button at the time. */
interface Press {
  readonly event: PointerEvent;
  readonly control: Element | null;
  readonly cancels?: boolean;
  endedAt?: number;
}

/** The control that an element is part of. A drawing is one control, so a board's arrows are too. */
function controlOf(target: EventTarget | null): Element | null {
  let element = target instanceof Element ? target : null;
  while (element instanceof SVGElement) element = element.parentElement;
  return element?.closest('a, button, label, summary') ?? element;
}

/**
 * A button that turns into its own Cancel says so with `data-cancels`, and is then another control.
 * Any other button takes every tap, whatever its words become.
 */
function landsOnSomethingNew(first: Press, second: Press): boolean {
  if (second.control === first.control) return second.cancels !== first.cancels;
  const { clientX, clientY } = first.event;
  return controlOf(document.elementFromPoint(clientX, clientY)) !== first.control;
}

function followsAtOnce({ event, endedAt }: Press, { event: next }: Press): boolean {
  return (
    endedAt !== undefined &&
    next.timeStamp - endedAt < DOUBLE_TAP_MILLISECONDS &&
    Math.hypot(next.clientX - event.clientX, next.clientY - event.clientY) < DOUBLE_TAP_PIXELS
  );
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Drops the second half of a double click or tap when the first half has put something else under
 * the pointer: the board beneath a dialog, the next page, the next row of a list.
 */
export function guardSecondTaps(): void {
  /** The latest press that was let through. */
  let latest: Press | undefined;
  /** The press before it, if the latest landed on something new. */
  let uncoveredBy: Press | undefined;
  let isDropping = false;

  function begin(event: PointerEvent): void {
    const control = controlOf(event.target);
    const press = { event, control, cancels: control?.matches('[data-cancels=true]') };
    uncoveredBy = latest && landsOnSomethingNew(latest, press) ? latest : undefined;
    isDropping = uncoveredBy !== undefined && followsAtOnce(uncoveredBy, press);
    if (isDropping) drop(event);
    else latest = press;
  }

  /**
   * The browser counts clicks by the user's own double-click speed, but tells the count only after
   * `pointerdown`. A board has begun its stroke by then, and is told to give it up.
   */
  function takeBack({ event: { pointerId, pointerType } }: Press, mouseDown: MouseEvent): void {
    const cancel = new PointerEvent('pointercancel', { pointerId, pointerType, bubbles: true });
    mouseDown.composedPath()[0].dispatchEvent(cancel);
    latest = uncoveredBy;
    isDropping = true;
  }

  function carryOn(event: MouseEvent): void {
    // A click from a key, a screen reader or a script counts no presses, and is part of no tap.
    if (event.type === 'click' && event.detail === 0) return;
    const isRepeat = event.type === 'mousedown' && event.detail > 1;
    if (isRepeat && !isDropping && latest && uncoveredBy) takeBack(latest, event);
    if (isDropping) drop(event);
    else if (latest && event.type === 'pointerup') latest.endedAt = event.timeStamp;
  }

  addEventListener('pointerdown', begin, true);
  for (const type of REST_OF_A_TAP) addEventListener(type, carryOn, true);
}
