import { initialState, legalMoves, parseLevel, tap } from '@arrow-exodus/core';
import { runSync } from '@arrow-exodus/core/internal';
import { construct, generateDense, generateDial } from '@arrow-exodus/generator';
import {
  Bitboard,
  draftOf,
  legalMovesAlong,
  levelOf,
  parOf,
  schedule,
} from '@arrow-exodus/generator/internal';
import {
  compileLevel,
  levelPrecedenceOf,
  solveTask,
  startOrderOf,
  wavesOf,
} from '@arrow-exodus/solver/internal';
import { duration, ratio } from '../format';
import { timeInTurns } from '../measure/time';
import type { Section } from '../section';

/** One job, done by the copy that is kept for speed and by the general code. */
interface Comparison {
  readonly name: string;
  copy(): unknown;
  general(): unknown;
}

const LEAST_SPEED_UP = 1.5;

export const fastPaths: Section = {
  id: 'fast-paths',
  title: 'Copies that are kept for speed',
  async run({ size }) {
    const effort = { rounds: size(5, 15), milliseconds: 40 };
    const results = [draftPlay(), await dialPar(), await waves()].map(({ name, copy, general }) => {
      const [fast, slow] = timeInTurns([copy, general], effort).map(({ median }) => median);
      return { name, fast, slow };
    });
    return [
      {
        kind: 'text',
        text: 'Three jobs have a second implementation, which a test holds equal to the general one. Each stays only while it pays.',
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

function draftPlay(): Comparison {
  const made = construct({ chapter: 10 });
  const draft = schedule(draftOf(made));
  if (!draft) throw new Error('the constructed level cannot be won');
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

async function waves(): Promise<Comparison> {
  const made = await generateDense({ width: 30, height: 30 });
  if (!made.ok) throw new Error(made.message);
  const { level } = made;
  return {
    name: 'the waves of a dense board: from the grid against the compiled model',
    copy: () => {
      const precedence = levelPrecedenceOf(level);
      return precedence && wavesOf(precedence);
    },
    general: () => {
      const compiled = runSync(compileLevel(level));
      return compiled && startOrderOf(compiled.model);
    },
  };
}
