import { writeFileSync } from 'node:fs';
import { decode } from '@arrow-exodus/codec';
import type { FlightLevel } from '@arrow-exodus/core';
import { CHAPTERS } from '@arrow-exodus/generator';
import type { BakedRow } from '../../src/flight/baked-row';
import { bakeChapter } from './bake-chapter';
import { contactSheet } from './contact-sheet';

/** Generates the flight campaign, and writes its data and its contact sheet. */
export async function bakeFlight(): Promise<void> {
  const chapters: BakedRow[][] = [];
  for (const { number } of CHAPTERS) chapters.push(await bakeChapter(number, console.log));
  writeFileSync('src/flight/baked.ts', sourceOf(chapters));

  const levels = chapters.flatMap((rows, index) =>
    rows.map(([, code], place) => ({
      ...(decode(code) as FlightLevel),
      name: `${index + 1}-${place + 1}`,
    })),
  );
  writeFileSync('../../docs/images/flight-campaign.svg', contactSheet(levels));
}

function sourceOf(chapters: readonly BakedRow[][]): string {
  const literal = (value: BakedRow[number]) => (typeof value === 'string' ? `'${value}'` : value);
  return [
    '// Written by the bake script. Do not edit.',
    "import type { BakedRow } from './baked-row';",
    '',
    '// biome-ignore format: one level a line.',
    'export const BAKED: readonly (readonly BakedRow[])[] = [',
    ...chapters.flatMap((rows) => [
      '  [',
      ...rows.map((row) => `    [${row.map(literal).join(', ')}],`),
      '  ],',
    ]),
    '];\n',
  ].join('\n');
}
