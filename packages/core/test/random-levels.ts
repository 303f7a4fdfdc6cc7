import { flightLevels, sampleFlightLevels } from '@arrow-exodus/fixtures/arbitraries';
import fc from 'fast-check';
import { checkLevel, parseLevel } from '../src';

const isValid = (json) => checkLevel(json).length === 0;

export const randomLevels = (count) => sampleFlightLevels(count).filter(isValid).map(parseLevel);

/** Runs a check on seeded random levels with every mechanic, and shrinks one that fails it. */
export function forRandomLevels(numRuns, check) {
  const property = fc.property(flightLevels().filter(isValid), (json) => {
    check(parseLevel(json));
  });
  fc.assert(property, { seed: 1, numRuns });
}
