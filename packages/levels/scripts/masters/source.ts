import { encode } from '@arrow-exodus/codec';
import type { FlightLevel, Mechanic } from '@arrow-exodus/core';
import { analyze } from '@arrow-exodus/solver';
import { levelId } from '../level-id';

export interface Baked {
  readonly level: FlightLevel;
  readonly teaches?: Mechanic;
}

function rowOf({ level, teaches }: Baked): string {
  const analysis = analyze(level, { reasoner: true });
  if (!analysis.solvable) throw new Error(`the ${teaches} tutorial cannot be won`);
  const { grade, width = 0, safety, tightShare, freshShare } = analysis;
  const texts = [levelId(level), encode({ ...level, name: undefined })].map((text) => `'${text}'`);
  const measures = [width, safety, tightShare, freshShare].map((each) => Math.round(each * 1000));
  return `[${[grade, ...texts, ...measures, ...(teaches ? [`'${teaches}'`] : [])].join(', ')}]`;
}

/** The text of the data file. */
export function sourceOf(chapters: readonly Baked[][]): string {
  return [
    '// Written by the bake script. Do not edit.',
    "import type { FlightRow } from '../flight/entry';",
    '',
    '// biome-ignore format: one level a line.',
    'export const BAKED: readonly (readonly (readonly [grade: number, ...FlightRow])[])[] = [',
    ...chapters.flatMap((rows) => ['  [', ...rows.map((row) => `    ${rowOf(row)},`), '  ],']),
    '];\n',
  ].join('\n');
}
