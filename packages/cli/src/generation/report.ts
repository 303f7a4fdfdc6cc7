import { encode, formatGrid } from '@arrow-exodus/codec';
import type { PackEntry } from '@arrow-exodus/generator';
import { figure } from '../text/wording';

type Made = Extract<PackEntry, { ok: true }>;

export function headingOf({ number, seed }: PackEntry): string {
  return `level ${number} (seed ${seed})`;
}

/** A new level: its headline measures, its traps, its board and its share code. */
export function reportGenerated(made: Made): string[] {
  const { level } = made;
  // The order of a dense board's arrows would take more lines than the board.
  const board = formatGrid(level)
    .split('\n')
    .filter((line) => !line.startsWith('order:'));
  const measures = Object.entries(headlineMeasures(made)).flatMap(([name, value]) =>
    value === undefined ? [] : [`${name} ${figure(value)}`],
  );
  const heading = `${headingOf(made)}: ${measures.join(', ')}`;
  return [heading, ...trapLines(made), ...board, encode(level)];
}

function headlineMeasures(made: Made): Record<string, number | undefined> {
  const { analysis } = made;
  if (analysis && 'minTurns' in analysis) {
    return { minTurns: analysis.minTurns, lockedShare: analysis.lockedShare };
  }
  const { freshShare, tightShare, safety, width, waves, freeAtStart, searchEffort } =
    analysis ?? {};
  if ('fill' in made) {
    const effort = searchEffort
      ? { searchEffort }
      : { 'searchEffort about': made.estimate?.searchEffort.mean };
    const decoys = { 'decoys about': made.estimate?.decoys.mean };
    return {
      ...decoys,
      waves,
      freeAtStart,
      ...effort,
      arrows: made.level.arrows.length,
      fill: made.fill,
    };
  }
  return waves === undefined ? { freshShare, tightShare, safety, width } : { waves, freeAtStart };
}

function trapLines(made: Made): string[] {
  if (!('traps' in made)) return [];
  return made.traps.map(({ arrow, moves }) => {
    const at = made.level.arrows[arrow].at;
    return `  trap: arrow ${arrow} at (${at}) loses, as explain --moves ${moves} shows`;
  });
}
