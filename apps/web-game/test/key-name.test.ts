import { expect, test } from 'vitest';
import { keyName } from '../src/ui/key-name';

test.each([
  ['Caps Lock', 'Z', 'KeyZ', 'z'],
  ['a German keyboard', 'z', 'KeyY', 'z'],
  ['a French keyboard', '&', 'Digit1', '1'],
  ['a Russian keyboard', 'я', 'KeyZ', 'z'],
  ['an input method', 'Process', 'KeyH', 'h'],
])('shortcuts work with %s', (_, key, code, name) => {
  expect(keyName({ key, code })).toBe(name);
});
