/** Two taps closer than this are one intention: nobody reads a new screen so fast. */
const DOUBLE_TAP_MILLISECONDS = 320;
const DOUBLE_TAP_PIXELS = 24;

const REST_OF_A_TAP = ['mousedown', 'pointerup', 'mouseup', 'click', 'dblclick'] as const;

/** The control that an element is part of. A drawing is one control, so a board's arrows are too. */
function controlOf(target: EventTarget | null): Element | null {
  let element = target instanceof Element ? target : null;
  while (element instanceof SVGElement) element = element.parentElement;
  return element?.closest('a, button, label, summary') ?? element;
}

/**
 * Drops the second half of a double tap when the first half has put something else under the
 * finger: the board beneath a dialog, the next page, the next row of a list.
 */
export function guardSecondTaps(): void {
  let first: { control: Element | null; x: number; y: number; endedAt?: number } | undefined;
  let isDropping = false;

  function landsOnSomethingNew({ target, clientX, clientY, timeStamp }: PointerEvent): boolean {
    return (
      first?.endedAt !== undefined &&
      timeStamp - first.endedAt < DOUBLE_TAP_MILLISECONDS &&
      Math.hypot(clientX - first.x, clientY - first.y) < DOUBLE_TAP_PIXELS &&
      controlOf(target) !== first.control &&
      controlOf(document.elementFromPoint(first.x, first.y)) !== first.control
    );
  }

  function drop(event: Event): void {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function begin(event: PointerEvent): void {
    isDropping = landsOnSomethingNew(event);
    if (isDropping) drop(event);
    else first = { control: controlOf(event.target), x: event.clientX, y: event.clientY };
  }

  function carryOn(event: MouseEvent): void {
    // A click from a key, a screen reader or a script counts no presses, and is part of no tap.
    if (event.type === 'click' && event.detail === 0) return;
    if (isDropping) drop(event);
    else if (first && event.type === 'pointerup') first.endedAt = event.timeStamp;
  }

  addEventListener('pointerdown', begin, true);
  for (const type of REST_OF_A_TAP) addEventListener(type, carryOn, true);
}
