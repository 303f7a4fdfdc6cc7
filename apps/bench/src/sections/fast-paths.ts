import { DIRECTIONS, Game, initialState, legalMoves, parseLevel, tap } from '@arrow-exodus/core';
import { runSync } from '@arrow-exodus/core/internal';
import { construct, generateDense, generateDial } from '@arrow-exodus/generator';
import {
  Bitboard,
  draftOf,
  legalMovesAlong,
  levelOf,
  parOf,
  precedenceOf,
  schedule,
  shapeOf,
  writeDraft,
} from '@arrow-exodus/generator/internal';
import {
  compileLevel,
  findTrapTask,
  levelPrecedenceOf,
  Meter,
  sampleGames,
  sampleMonotone,
  solveTask,
  startOrderOf,
  wavesOf,
} from '@arrow-exodus/solver/internal';
import { duration, ratio } from '../format';
import { processorTimeOf } from '../measure/time';
import type { Section } from '../section';

/** One job, done by the copy that is kept for speed and by the general code. */
interface Comparison {
  readonly name: string;
  copy(): unknown;
  general(): unknown;
}

const LEAST_SPEED_UP = 1.5;
const BATCH = 50;

export const fastPaths: Section = {
  id: 'fast-paths',
  title: 'Copies that are kept for speed',
  async run({ size }) {
    const comparisons = [draftPlay(), await dialPar(), ...(await denseBoard()), await denseParts()];
    const results = comparisons.map(({ name, copy, general }) => {
      const [fast, slow] = [copy, general].map((job) => timeOfOne(job, size(300, 1000)));
      return { name, fast, slow };
    });
    return [
      {
        kind: 'text',
        text: 'These jobs have a second implementation, which a test holds equal to the general one. Each stays only while it pays.',
      },
      {
        kind: 'table',
        title: 'Time for one job',
        columns: ['Job', 'The copy', 'The general code'],
        rows: results.map(({ name, fast, slow }) => [name, duration(fast), duration(slow)]),
      },
      ...results.map(({ name, fast, slow }) => ({
        kind: 'target' as const,
        name,
        goal: `at least ${ratio(LEAST_SPEED_UP)} as fast`,
        measured: ratio(slow / fast),
        met: slow / fast >= LEAST_SPEED_UP,
      })),
    ];
  },
};

/** A job is too short for the processor's clock, so it is timed in batches. */
function timeOfOne(job: () => unknown, milliseconds: number): number {
  const batch = () => {
    for (let i = 0; i < BATCH; i++) job();
  };
  return processorTimeOf(batch, milliseconds) / BATCH;
}

function draftPlay(): Comparison {
  const made = construct({ chapter: 10 });
  const draft = made && schedule(draftOf(made));
  if (!made || !draft) throw new Error('no level was constructed');
  return {
    name: 'playing a draft: the simulator against core',
    copy: () => {
      const solved = schedule(draft);
      return solved && legalMovesAlong(solved);
    },
    general() {
      const level = parseLevel(levelOf(draft));
      let state = initialState(level);
      for (const move of made.witness) {
        legalMoves(level, state);
        state = tap(level, state, move).state;
      }
    },
  };
}

async function dialPar(): Promise<Comparison> {
  const made = await generateDial({ chapter: 4 });
  if (!made.ok) throw new Error(made.message);
  const board = Bitboard.of(made.level);
  const edited = () => board.with(0, board.pieces[0]);
  return {
    name: 'par after an edit: the bitboard against the solver',
    copy: () => parOf(edited()),
    general: () => runSync(solveTask(edited().toLevel(), {})),
  };
}

/** The dense generator needs both of these for each board that it carves, before it is parsed. */
async function denseBoard(): Promise<Comparison[]> {
  const made = await generateDense({ width: 30, height: 30 });
  if (!made.ok) throw new Error(made.message);
  const json = structuredClone(made.level);
  const fromGrid = () => levelPrecedenceOf(json) ?? tooLarge();
  const modelOf = (withGaps: boolean) =>
    (runSync(compileLevel(parseLevel(json), undefined, withGaps)) ?? tooLarge()).model;
  const options = { games: 10 };
  return [
    {
      name: 'the waves of a new board: from the grid against parsing and compiling',
      copy: () => wavesOf(fromGrid()),
      general: () => startOrderOf(modelOf(false)),
    },
    {
      name: 'ten sample games of a new board: from the grid against parsing and compiling',
      copy: () => runSync(sampleMonotone(fromGrid(), options)),
      general: () => runSync(sampleGames(modelOf(true), undefined, new Meter(Infinity), options)),
    },
  ];
}

/** The dense generator asks this of every place that it tries for a part. */
async function denseParts(): Promise<Comparison> {
  const size = { width: 30, height: 30 };
  const made = await generateDense({ ...size, mechanics: ['wall'], traps: 3 });
  if (!made.ok) throw new Error(made.message);
  const { level, witness } = made;
  const shape = shapeOf(undefined, size);
  const game = new Game(level);
  const users = new Map<number, number>();
  for (const { arrow, end, path } of witness.flatMap((move) => game.tap(move)?.flights ?? [])) {
    if (end === 'broke') users.set(shape.cellAt(...path[path.length - 1].at), arrow);
  }
  const arrows = level.arrows.map(({ at, dir, tail = [] }) => ({
    cells: [at, ...tail].map((cell) => shape.cellAt(...cell)),
    heading: DIRECTIONS.indexOf(dir),
  }));
  const draft = { shape, terrain: level.terrain, arrows, users, gates: new Map() };
  if (runSync(precedenceOf(draft))?.traps.length !== 3) throw new Error('the traps were not found');
  return {
    name: 'the traps of a dense draft: its precedence graph against the solver',
    copy: () => runSync(precedenceOf(draft)),
    general: () => runSync(findTrapTask(parseLevel(writeDraft(draft).json), {})),
  };
}

function tooLarge(): never {
  throw new Error('the board does not fit in memory');
}
