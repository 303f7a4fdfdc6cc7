// What every entry point does with input that would otherwise be passed over in silence.

import { describe, expect, test } from 'vitest';
import * as generator from '../src/index';

const FLIGHT = { terrain: ['...', '...'], arrows: [{ at: [0, 0], dir: 'right' }] };
const DIAL = { rules: 'dial', radius: 3, pieces: [{ cells: [[0, 0]], dir: 0 }] };
const QUICK = { budget: 20 };

/** The calls that read a level, each with a level that it takes. */
const READERS = {
  verifyLevel: [FLIGHT, (level, options) => generator.verifyLevel(level, {}, options)],
  verifyLevelAsync: [DIAL, (level, options) => generator.verifyLevelAsync(level, {}, options)],
  checkGates: [FLIGHT, (level, options) => generator.checkGates(level, {}, options)],
  removeIdleParts: [FLIGHT, generator.removeIdleParts],
  refine: [FLIGHT, (level, options) => generator.refine(level, { gates: {}, ...options })],
  makeHarder: [FLIGHT, generator.makeHarder],
  'makeHarder on a dial': [DIAL, generator.makeHarder],
  fillDial: [DIAL, generator.fillDial],
  'fillDial on an empty board': [{ radius: 3 }, generator.fillDial],
  growDeepLevel: [DIAL, generator.growDeepLevel],
};

const CALLS = {
  generate: generator.generate,
  construct: generator.construct,
  sealBoard: generator.sealBoard,
  reserveMotifs: (options) => generator.reserveMotifs(FLIGHT.terrain, { motifs: [], ...options }),
  buildBackwards: (options) => generator.buildBackwards(FLIGHT.terrain, { arrows: 1, ...options }),
  generateDense: (options) => generator.generateDense({ width: 5, height: 5, ...options }),
  generateDial: generator.generateDial,
  createDeepLock: generator.createDeepLock,
  ...Object.fromEntries(
    Object.entries(READERS).map(([name, [level, call]]) => [name, (more) => call(level, more)]),
  ),
};

function expectRefusal(call, option) {
  return expect(Promise.resolve().then(call)).rejects.toMatchObject({ code: 'bad-option', option });
}

describe.each(Object.entries(CALLS))('%s', (_, call) => {
  test('refuses an option that it does not have', () =>
    expectRefusal(() => call({ noTraps: true }), 'noTraps'));

  test.each([[{}], [Number.NaN], [null]])('refuses the seed %o', (seed) =>
    expectRefusal(() => call({ seed }), 'seed'),
  );
});

test.each(Object.entries(READERS))(
  '%s takes a level with an unknown field only once it is told to ignore it',
  async (_, [level, call]) => {
    const attempt = async (options) =>
      call({ ...level, obstacles: [[1, 1]] }, { ...QUICK, ...options });
    const refusal = { code: 'invalid-level', problems: [{ code: 'unknown-field' }] };
    await expect(attempt()).rejects.toMatchObject(refusal);
    expect(await attempt({ ignoreFields: ['obstacles'] })).toMatchObject(await call(level, QUICK));
  },
);

test.each([
  ['construct', { gates: { noTraps: true } }, 'gates'],
  ['sealBoard', { terrain: FLIGHT.terrain }, 'terrain'],
  ['makeHarder on a dial', { aim: 'grade' }, 'aim'],
  ['makeHarder', { pinned: [0, 0] }, 'pinned'],
  ['makeHarder on a dial', { pinned: [0, 0] }, 'pinned'],
  ['buildBackwards', { motifs: ['pocket'] }, 'motifs'],
  ['buildBackwards', { arrows: undefined }, 'arrows'],
  ['verifyLevel', { estimate: { game: 5 } }, 'estimate.game'],
])('%s refuses %j', (name, options, option) => expectRefusal(() => CALLS[name](options), option));

test.each(['generate', 'refine', 'makeHarder', 'generateDial', 'fillDial', 'createDeepLock'])(
  '%s refuses a budget that never runs out',
  (name) => expectRefusal(() => CALLS[name]({ budget: Number.POSITIVE_INFINITY }), 'budget'),
);

test.each([
  [{ freshShare: 0.9 }, 'gates.freshShare'],
  [{ tightshare: { min: 1 } }, 'gates.tightshare'],
  [{ vetoBots: ['greedy'] }, 'gates.vetoBots'],
])('checkGates does not pass a level through the malformed %j', (gates, option) =>
  expectRefusal(() => generator.checkGates(FLIGHT, gates), option),
);

test.each(['refine', 'removeIdleParts'])('%s refuses a dial level', (name) =>
  expectRefusal(() => READERS[name][1](DIAL, {}), 'level'),
);
