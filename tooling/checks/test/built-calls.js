// A wide range of calls to the packages, however they are loaded.
import { levelSet } from '@arrow-exodus/fixtures';

const ENTRIES = {
  core: 'core',
  solver: 'solver',
  lite: 'solver/lite',
  words: 'solver/words',
  custom: 'solver/custom',
  generator: 'generator',
  svg: 'board/svg',
};

const COUNTDOWN = {
  start: 7,
  moves: (left) => [2, 3].filter((taken) => taken <= left),
  play: (left, taken) => left - taken,
  key: (left) => left,
  isWon: (left) => left === 0,
};

const EXTRAS = {
  explainedShare: true,
  reasoner: true,
  trapDepth: true,
  profile: true,
  idleParts: true,
  lookahead: 2,
};

const FAULTS = [
  { terrain: ['1?', '.'] },
  { arrows: [{ at: [0, 0], dri: 'up', spin: true, steps: 1, twin: 'a' }] },
  { obstacles: [1], color: 'red' },
  { format: 2, gates: [{ at: [0, 0], key: 'none' }], variant: { twinPass: true } },
];

const budget = 2000;

/** One fixture in this many is used, which keeps the check quick. */
const EVERY = 7;

const sampleOf = (set) => levelSet(set).flatMap(({ level }, i) => (i % EVERY === 0 ? [level] : []));

/** A result, or all the fields of the error in its place. */
function outcomeOf(call) {
  try {
    return call();
  } catch (error) {
    return { ...error, message: error.message };
  }
}

function played(core, json) {
  const game = new core.Game(json, { lives: 99 });
  const { level } = game;
  const taps = (level.arrows ?? level.pieces).map((_, move) => [game.tap(move), game.status]);
  const history = [game.undo(), game.restart(), game.undo(), game.redo(), game.lives, game.state];
  const kinds = level.arrows && [core.mechanicsOf(level), core.routeOf(level, 0)];
  return [level, taps, history, kinds, core.lintLevel(json), core.canonicalKey(json)];
}

function solved({ solver, lite, words }, level) {
  const solution = solver.solve(level, { budget, shortest: true });
  const measures = [
    solver.analyze(level, { budget, ...EXTRAS }),
    solver.hint(level, { budget, rung: 3 }),
  ];
  if (level.rules === 'dial') return [solution, measures];
  const trap = solver.findTrap(level, { budget });
  const moves = trap.moves ?? [];
  const reasons = [solution.reason, trap.reason, solver.whyDead(level, { moves })].filter(Boolean);
  return [
    [solution, measures, trap, reasons, solver.measure(level, { budget })],
    reasons.map((each) =>
      ['en', 'zh'].map((language) => words.tellReason(each, level, { language })),
    ),
    [solver.hint(level, { budget, moves, rung: 2 }), solver.reviewLine(level, { budget, moves })],
    [
      solver.estimate(level, { budget, games: 10 }),
      solver.worstDecoys(level, { budget, games: 10 }),
    ],
    [lite.solve(level, { budget }), lite.findTrap(level, { budget }), lite.hint(level, { budget })],
  ];
}

function drawn(svg, level) {
  return ['tiles', 'lines'].map((look) => svg.toSvg(level, { look, title: look }));
}

/** All that the calls give, with `load` in the place of `import` or `require`. */
export async function resultsOf(load) {
  const packages = {};
  for (const [name, path] of Object.entries(ENTRIES)) {
    packages[name] = await load(`@arrow-exodus/${path}`);
  }
  const { core, solver, custom, generator, svg } = packages;
  const levels = ['flight', 'format-2', 'dial'].flatMap(sampleOf);
  const [level] = levels;
  return {
    played: levels.map((each) => played(core, each)),
    solved: levels.map((each) => solved(packages, each)),
    drawn: [levels.map((each) => drawn(svg, each)), svg.toSheet(levels.slice(0, 3))],
    custom: [
      ['solveCustom', 'analyzeCustom', 'findTrapCustom', 'hintCustom'].map((name) =>
        custom[name](COUNTDOWN),
      ),
      custom.analyzeBlocking({ a: ['b'], b: [], c: ['a', 'b'] }),
    ],
    errors: [
      ...FAULTS.map((fault) => () => solver.solve({ ...level, ...fault })),
      () => solver.solve(level, { budgte: 1 }),
      () => solver.analyze(level, { moves: [99] }),
      () => custom.solveCustom({ ...COUNTDOWN, play: (left) => left }),
      () => svg.toSvg(level, { theme: { flor: 'red' } }),
    ].map(outcomeOf),
    generated: [
      await generator.generate({ chapter: 3, seed: 1 }),
      await generator.generateDense({ width: 10, height: 12, seed: 1 }),
      await generator.generateDense({ width: 9, height: 9, mechanics: ['slider'], seed: 1 }),
      await generator.generateDial({ seed: 1 }),
      generator.verifyLevel(level),
    ],
  };
}
