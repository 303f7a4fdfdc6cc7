/** The key of a shortcut in lower case, such as `z`, `3` or `f5`, whatever the keyboard's layout. */
export function keyName({ key = '', code }: KeyboardEvent): string {
  // Some layouts need Shift for a digit, and another alphabet or an input method hides the letter.
  const byPlace = code.startsWith('Digit') || !/^[ -~]+$/.test(key) || key === 'Process';
  return (byPlace ? code.replace(/^(Digit|Key)/, '') : key).toLowerCase();
}

const INPUT_METHOD_KEY_CODE = 229;

/** Whether a key belongs to an input method. Safari clears `isComposing` before the last Enter. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE;
}
