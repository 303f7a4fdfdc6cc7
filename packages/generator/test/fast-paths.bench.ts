// The generator repeats two things that core and the solver can do, because its searches need them
// hundreds of thousands of times. This shows what each copy saves: `npx vitest bench --run`.

import { initialState, legalMoves, parseLevel, tap } from '@arrow-exodus/core';
import { runSync } from '@arrow-exodus/core/internal';
import { solveTask } from '@arrow-exodus/solver/internal';
import { bench, describe } from 'vitest';
import { Bitboard } from '../src/dial/bitboard';
import { parOf } from '../src/dial/measures';
import { draftOf, levelOf } from '../src/flight/draft/convert';
import { legalMovesAlong, schedule } from '../src/flight/draft/simulator';
import { construct, generateDial } from '../src/index';

const flight = construct({ chapter: 10 });
const draft = schedule(draftOf(flight));

describe('playing a flight draft, with the legal moves at each step', () => {
  bench('the simulator', () => {
    legalMovesAlong(schedule(draft));
  });
  bench('core', () => {
    const level = parseLevel(levelOf(draft));
    let state = initialState(level);
    for (const move of flight.witness) {
      legalMoves(level, state);
      state = tap(level, state, move).state;
    }
  });
});

const board = Bitboard.of((await generateDial({ chapter: 4 })).level);

describe('the par of a dial board, after a change to one piece', () => {
  bench('the bitboard', () => {
    parOf(board.with(0, board.pieces[0]));
  });
  bench('the solver', () => {
    runSync(solveTask(board.with(0, board.pieces[0]).toLevel()));
  });
});
