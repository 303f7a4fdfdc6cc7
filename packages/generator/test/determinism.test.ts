import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const UNSAFE =
  /Math\.(random|exp|log|pow|a?sin|a?cos|a?tan|cbrt|hypot)\w*\(| \*\* |Date\.|performance\.|[lL]ocale|Intl\./;

test.each(['flight', 'dense', 'dial'])(
  'the %s generator uses no clock, no locale and no function that engines round differently',
  (generator) => {
    const folder = new URL(`../src/${generator}/`, import.meta.url);
    const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.ts'));
    const isUnsafe = (name) => UNSAFE.test(readFileSync(new URL(name, folder), 'utf8'));
    expect(files.length).toBeGreaterThan(10);
    expect(files.filter(isUnsafe)).toEqual([]);
  },
);
