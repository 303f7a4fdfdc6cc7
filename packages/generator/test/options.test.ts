// What every entry point does with input that would otherwise be passed over in silence.

import { describe, expect, test } from 'vitest';
import * as generator from '../src/index';

const FLIGHT = { terrain: ['...', '...'], arrows: [{ at: [0, 0], dir: 'right' }] };
const DIAL = { rules: 'dial', radius: 3, pieces: [{ cells: [[0, 0]], dir: 0 }] };

const CALLS = {
  generate: (options) => generator.generate(options),
  construct: (options) => generator.construct(options),
  sealBoard: (options) => generator.sealBoard(options),
  reserveMotifs: (options) => generator.reserveMotifs(FLIGHT.terrain, { motifs: [], ...options }),
  buildBackwards: (options) => generator.buildBackwards(FLIGHT.terrain, { arrows: 1, ...options }),
  refine: (options) => generator.refine(FLIGHT, { gates: {}, ...options }),
  makeHarder: (options) => generator.makeHarder(FLIGHT, options),
  generateDense: (options) => generator.generateDense({ width: 5, height: 5, ...options }),
  generateDial: (options) => generator.generateDial(options),
  fillDial: (options) => generator.fillDial(DIAL, options),
  createDeepLock: (options) => generator.createDeepLock(options),
  growDeepLevel: (options) => generator.growDeepLevel(DIAL, options),
  makeDialHarder: (options) => generator.makeDialHarder(DIAL, options),
};

function expectRefusal(call, cause) {
  const refusal = { code: 'bad-option', message: expect.stringContaining(cause) };
  return expect(Promise.resolve().then(call)).rejects.toMatchObject(refusal);
}

describe.each(Object.entries(CALLS))('%s', (_, call) => {
  test('refuses an option that it does not have', () =>
    expectRefusal(() => call({ freshShare: { min: 0.6 } }), 'found "freshShare"'));

  test.each([[{}], [Number.NaN], [null]])('refuses the seed %o', (seed) =>
    expectRefusal(() => call({ seed }), 'seed: '),
  );
});

test.each(['generate', 'refine', 'makeHarder', 'generateDial', 'fillDial', 'createDeepLock'])(
  '%s refuses a budget that never runs out',
  (name) => expectRefusal(() => CALLS[name]({ budget: Number.POSITIVE_INFINITY }), 'budget: '),
);

test.each(['makeHarder', 'makeDialHarder'])('%s refuses pins that are not cells', (name) =>
  expectRefusal(() => CALLS[name]({ pinned: [0, 0] }), 'pinned: '),
);

test.each([[{ freshShare: 0.9 }], [{ tightshare: { min: 1 } }], [{ vetoBots: ['greedy'] }]])(
  'checkGates does not pass a level through the malformed gates %j',
  (gates) => expectRefusal(() => generator.checkGates(FLIGHT, gates), 'gates'),
);

const { refine, removeIdleParts } = generator;

test.each(Object.entries({ refine, removeIdleParts }))('%s refuses a dial level', (_, call) =>
  expectRefusal(() => call(DIAL, {}), 'level: expected a flight level'),
);
