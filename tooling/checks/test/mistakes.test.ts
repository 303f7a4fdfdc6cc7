// A plain mistake in a call, in any package, gets an error with a code that names the place.
import { readdirSync, readFileSync } from 'node:fs';
import * as board from '@arrow-exodus/board';
import * as svg from '@arrow-exodus/board/svg';
import * as codec from '@arrow-exodus/codec';
import * as core from '@arrow-exodus/core';
import * as generator from '@arrow-exodus/generator';
import * as liteGenerator from '@arrow-exodus/generator/lite';
import * as plan from '@arrow-exodus/generator/plan';
import * as solver from '@arrow-exodus/solver';
import * as custom from '@arrow-exodus/solver/custom';
import * as liteSolver from '@arrow-exodus/solver/lite';
import * as words from '@arrow-exodus/solver/words';
import { describe, expect, test } from 'vitest';

/** By the name of its surface snapshot. */
const ENTRIES = {
  board,
  'board-svg': svg,
  codec,
  core,
  generator,
  'generator-lite': liteGenerator,
  'generator-plan': plan,
  solver,
  'solver-custom': custom,
  'solver-lite': liteSolver,
  'solver-words': words,
};

const FLIGHT = codec.parseGrid('>.<');
const DIAL = core.parseLevel({ rules: 'dial', radius: 3, pieces: [{ cells: [[0, 0]], dir: 0 }] });
const REASON = solver.whyDead(FLIGHT);
const RULES = { start: 0, moves: () => [], play: () => 0, key: () => 0, isWon: () => true };
const MAKING = { boards: new Map(), lastAttempts: new Map(), shapeOf: () => ({}) };

/** What a call takes before its options, if that is not nothing or just a flight level. */
const ARGUMENTS = {
  analyzeBlocking: [[]],
  buildBackwards: [FLIGHT.terrain],
  checkGates: [FLIGHT, {}],
  createBoard: [{ ownerDocument: {} }],
  deadTurnAudit: [DIAL],
  describeCell: [FLIGHT, [0, 0]],
  describePlace: [FLIGHT, [0, 0]],
  fillDial: [DIAL],
  growDeepLevel: [DIAL],
  makePlannedLevels: [[]],
  maskFromPixels: [{ width: 1, height: 1, data: new Uint8Array(4) }],
  readLevels: [''],
  reserveMotifs: [FLIGHT.terrain],
  reviewPack: [[]],
  routeOf: [FLIGHT, 0],
  runPackTask: [{ request: { dial: {} }, seed: '', number: 1, attempts: [1, 1] }],
  solveRotations: [DIAL],
  streamLevels: [[]],
  tellReason: [REASON, FLIGHT],
  toSheet: [[FLIGHT]],
  verifyLevel: [FLIGHT, {}],
  verifyLevelAsync: [FLIGHT, {}],
};

/** Every exported function whose declaration has options, so that a new one is tested too. */
function callsWithOptions() {
  const folder = `${import.meta.dirname}/surface`;
  const declaration = /^declare function (\w+)[^(]*\((.*)\b(?:options|given|settings)\??:/gm;
  const calls = readdirSync(folder).flatMap((file) => {
    const entry = file.replace('.snap', '');
    const found = readFileSync(`${folder}/${file}`, 'utf8').matchAll(declaration);
    return Array.from(found, ([, name, before]) => {
      const usual = before === '' ? [] : [entry === 'solver-custom' ? RULES : FLIGHT];
      return [`${entry}: ${name}`, [ENTRIES[entry][name], ARGUMENTS[name] ?? usual]];
    });
  });
  return [...new Map(calls)];
}

/** What a call throws, whether at once, later or at its first step. */
async function errorOf(call) {
  try {
    await (await call())?.next?.();
  } catch (error) {
    return error;
  }
}

describe('an unknown option', () => {
  test('is tried on all the packages', () => {
    expect(callsWithOptions().length).toBeGreaterThan(60);
  });

  test.each(callsWithOptions())('is refused by %s', async (_, [call, before]) => {
    expect(await errorOf(() => call(...before, { sede: 1 }))).toMatchObject({
      code: 'bad-option',
      option: 'sede',
      nearest: expect.any(String),
    });
  });

  const marked = (mark) => svg.toSvg(FLIGHT, { marks: [{ tone: 'safe', ...mark }] });
  const mask = { rows: ['####'], palete: {} };
  test.each([
    ['gates.waves.mx', 'max', () => generator.verifyLevel(FLIGHT, { waves: { mx: 3 } })],
    [
      'gates.reasonerWin.2.mn',
      'min',
      () => generator.generate({ gates: { reasonerWin: { 2: { mn: 0 } } } }),
    ],
    ['marks.cel', 'cell', () => marked({ cel: [0, 0] })],
    ['marks.lable', 'label', () => marked({ piece: 0, lable: 'A' })],
    ['mask.palete', 'palette', () => generator.generateDense({ mask })],
    [
      'mask.palete',
      'palette',
      () => generator.generatePack({ count: 1, dense: { masks: [mask] } }),
    ],
  ])('is refused when nested, as %s', async (option, nearest, call) => {
    expect(await errorOf(call)).toMatchObject({ code: 'bad-option', option, nearest });
  });

  test.each([[[]], [DIAL.pieces]])("is refused in place of a dial's pieces: %j", async (peices) => {
    expect(await errorOf(() => generator.fillDial({ radius: 2, peices }))).toMatchObject({
      code: 'invalid-level',
      problems: [{ code: 'misspelt-field', path: 'peices' }],
    });
  });
});

test.each([
  ['level.terrain', () => core.initialState({})],
  ['level.pieces', () => core.initialState({ rules: 'dial' })],
  ['level.terrain', () => core.mechanicsOf({})],
  ['level.terrain', () => core.mechanicsOf(DIAL)],
  ['level.terrain', () => core.isMonotone(undefined)],
  ['level.terrain', () => core.rotateLevel({})],
  ['level.arrows', () => core.flipLevel({ terrain: ['.'] })],
  ['moves', () => core.stateAfter(FLIGHT, 3)],
  ['moves', () => core.Game.replay(FLIGHT)],
  ['input', () => codec.readLevels(FLIGHT)],
  ['input', () => codec.readLevels(undefined)],
  ['reason', () => words.tellReason(undefined, FLIGHT)],
  ['level.terrain', () => words.tellReason(REASON)],
  ['state', () => words.tellReason(REASON, FLIGHT, { state: 5 })],
  ['prunes', () => solver.measure(FLIGHT, { prunes: [] })],
  ['analysis', () => generator.fairnessFaults({})],
  ['task', () => generator.runPackTask({})],
  ['sections', () => plan.plannedLevels({})],
  ['places', () => plan.reviewPack({})],
  ['levels', () => plan.makePlannedLevels({}, MAKING)],
  ['boards', () => plan.makePlannedLevels([], { ...MAKING, boards: undefined })],
  ['pool.run', () => plan.makePlannedLevels([], { ...MAKING, pool: { size: 1 } })],
])('a wrong %s is a RangeError that names it: %#', async (option, call) => {
  const error = await errorOf(call);
  expect(error).toMatchObject({ name: 'RangeError', code: 'bad-option', option });
  expect(error.message).toBe(`${option}: ${error.detail}`);
});

test.each([99, -1, '0'])('there is no piece %j to be in the way of', async (piece) => {
  const error = await errorOf(() => core.piecesInTheWay(DIAL, piece, 0));
  expect(error).toMatchObject({ code: 'no-such-move' });
});

test.each(['solve', 'findTrap', 'analyze', 'estimate', 'measure', 'hint', 'reviewLine', 'whyDead'])(
  '%s takes the options that every query takes',
  (name) => {
    const options = { moves: [], budget: 100, ignoreFields: [] };
    const query = ENTRIES.solver[name];
    expect(query(FLIGHT, options)).toEqual(query(FLIGHT));
  },
);
