import { mechanicsOf } from '@arrow-exodus/core';
import { analyze } from '@arrow-exodus/solver';
import { flightChapters, loadFlightLevel } from '../../src/index';

/** Every level, analyzed afresh. Nothing here comes from the stored figures. */
export const LEVELS = flightChapters()
  .flatMap(({ levels }) => levels)
  .map((entry) => {
    const level = loadFlightLevel(entry);
    const analysis = analyze(level, { explainedShare: true, idleParts: true, lookahead: 3 });
    return { entry, name: entry.name, level, analysis, mechanics: mechanicsOf(level) };
  });

/** The levels of some chapters, without the tutorials. */
export function gated(first, last = first) {
  return LEVELS.filter(
    ({ level }) => !level.tutorial && level.chapter >= first && level.chapter <= last,
  );
}

export function meanOf(levels, measure) {
  return levels.reduce((sum, { analysis }) => sum + analysis[measure], 0) / levels.length;
}

export function namesOf(levels) {
  return levels.map(({ name }) => name);
}

export function edgeExitsOf({ terrain }) {
  const sides = terrain.slice(1, -1).map((row) => row[0] + row.at(-1));
  return [terrain[0], terrain.at(-1), ...sides].join('').replaceAll('#', '').length;
}
