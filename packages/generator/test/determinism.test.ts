// A seed must give the same result on every engine. So each generator runs twice: once as usual, and
// once with everything that differs between runs or engines made to give nonsense.

import { afterEach, expect, test, vi } from 'vitest';

/** The functions of `Math` whose last digits the language leaves to the engine. */
const INEXACT = `acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp expm1 hypot
  log log10 log1p log2 pow sin sinh tan tanh`.split(/\s+/);

function misbehave() {
  let calls = 0;
  const nonsense = () => (++calls * 0.618) % 1;
  for (const name of ['random', ...INEXACT]) vi.spyOn(Math, name).mockImplementation(nonsense);
  // This clock races ahead by fits and starts, so that a search pauses in other places.
  let now = 0;
  const clock = () => (now += nonsense() < 0.01 ? 60_000 : 0);
  vi.spyOn(Date, 'now').mockImplementation(clock);
  vi.spyOn(performance, 'now').mockImplementation(clock);
  vi.spyOn(String.prototype, 'localeCompare').mockImplementation(() => nonsense() - 0.5);
  vi.spyOn(Number.prototype, 'toLocaleString').mockImplementation(() => `${nonsense()}`);
}

afterEach(() => vi.restoreAllMocks());

const RUNS = {
  flight: async ({ generate, makeHarder }) => {
    const made = await generate({ chapter: 7, seed: 1, budget: 600 });
    return [made, await makeHarder((made.nearest ?? made).level, { budget: 150 })];
  },
  'flight, in format 2': ({ generate }) =>
    generate({ grade: 2, mechanics: ['wall', 'slider', 'gate', 'shutter'], budget: 300 }),
  dial: async ({ generateDial, makeHarder }) => {
    const made = await generateDial({ seed: 1, radius: 4 });
    return [made, await makeHarder(made.level, { budget: 500 })];
  },
  dense: ({ generateDense }) =>
    generateDense({ width: 14, height: 14, mechanics: ['wall', 'mirror'], traps: 1, budget: 10 }),
  pack: ({ generatePack }) =>
    generatePack({
      count: 3,
      measure: 'searchEffort',
      curve: [2, 3],
      dense: { width: 12, height: 12, budget: 20 },
    }),
};

test.each(Object.entries(RUNS))(
  '%s results do not depend on chance, the clock, the locale or rounding',
  async (_, run) => {
    const usual = await run(await import('../src/index'));
    misbehave();
    // Loading the modules again covers their constants and caches too.
    vi.resetModules();
    expect(await run(await import('../src/index'))).toEqual(usual);
  },
);
