import { useEffect, useEffectEvent } from 'react';

const GAP_MILLISECONDS = 600;

/** Shift, pressed and released twice with nothing between: Shift+Tab or a capital is not a press. */
export function useDoubleShift(onDoubleShift: () => void): void {
  const fire = useEffectEvent(onDoubleShift);
  useEffect(() => {
    let isAlone = false;
    let lastPress = Number.NEGATIVE_INFINITY;

    function onKeyDown({ key, target }: KeyboardEvent): void {
      // In a text field, Chinese input methods use Shift to switch alphabets.
      isAlone =
        key === 'Shift' && !(target as Element).matches?.('textarea, input:not([type="radio"])');
      if (!isAlone) lastPress = Number.NEGATIVE_INFINITY;
    }

    function onKeyUp({ key, timeStamp }: KeyboardEvent): void {
      if (key !== 'Shift' || !isAlone) return;
      const isSecond = timeStamp - lastPress < GAP_MILLISECONDS;
      lastPress = isSecond ? Number.NEGATIVE_INFINITY : timeStamp;
      if (isSecond) fire();
    }

    addEventListener('keydown', onKeyDown);
    addEventListener('keyup', onKeyUp);
    return () => {
      removeEventListener('keydown', onKeyDown);
      removeEventListener('keyup', onKeyUp);
    };
  }, []);
}
