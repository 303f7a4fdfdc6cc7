import type { FlightLevel } from '@arrow-exodus/core';
import { decoysBand, generateDense, STYLES } from '@arrow-exodus/generator';
import { writeSheet } from './sheet';

const SIZE = { width: 20, height: 24 };
const DECOYS = [3, 25];

/** Draws each style of dense board, easy above and hard below, for the guide. */
export async function drawStyles(): Promise<void> {
  const levels: FlightLevel[] = [];
  for (const decoys of DECOYS) {
    for (const style of STYLES) {
      const made = await generateDense({ ...SIZE, style, gates: { decoys: decoysBand(decoys) } });
      if (!made.ok) throw new Error(`${style}: ${made.message}`);
      levels.push({ ...made.level, name: `${style}, ${decoys} decoys` });
    }
  }
  const title = 'Each style of dense board, easy and hard';
  writeSheet('dense-styles', levels, { title, look: 'lines', columns: STYLES.length });
}
