import { encode, formatGrid } from '@arrow-exodus/codec';
import { figure } from '../text/wording';
import type { Made } from './task';

/** A new level: its headline measures, its board and its share code. */
export function reportGenerated(heading: string, { level, analysis }: Made): string[] {
  // The order of a dense board's arrows would take more lines than the board.
  const board = formatGrid(level)
    .split('\n')
    .filter((line) => !line.startsWith('order:'));
  const measures = Object.entries(headlineMeasures(analysis)).flatMap(([name, value]) =>
    value === undefined ? [] : [`${name} ${figure(value)}`],
  );
  return [`${heading}: ${measures.join(', ')}`, ...board, encode(level)];
}

function headlineMeasures(analysis: Made['analysis']): Record<string, number | undefined> {
  if ('minTurns' in analysis) {
    return { minTurns: analysis.minTurns, lockedShare: analysis.lockedShare };
  }
  const { freshShare, tightShare, safety, width, waves, freeAtStart } = analysis;
  return waves === undefined ? { freshShare, tightShare, safety, width } : { waves, freeAtStart };
}
