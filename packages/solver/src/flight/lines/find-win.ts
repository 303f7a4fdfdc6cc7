import type { Meter } from '../../meter';
import type { Work } from '../../work';
import { HOPS, SPENDS } from '../ways/model';
import { Bank } from './bank';
import { descend, type Outcome, type Quest } from './descend';
import { inEachRoom } from './rooms';
import { Schedule } from './schedule';
import { type Table, tokenIn } from './table';

/** Depth-first search gets this many positions before a board is handed to the scheduler. */
const FIRST_TRY = 60;

/** The tokens of a winning line, `none` if there is proved to be no such line, or `unknown`. */
export type Finding = number[] | Exclude<Outcome, 'found'>;

/**
 * Looks for a win from a table's position, and leaves the table as it was. Given a room, its line
 * has the plain moves of the whole board, and then clears only that room.
 */
export function* findWin(table: Table, meter: Meter, only?: readonly number[]): Work<Finding> {
  const start = table.line.length;
  if (table.spinnersLeft === 0) table.legalTaps((tap) => table.isPlain(tap));
  const line = lineOf(table, start);
  let finding: Finding = line;
  if (meter.isDueToPause(line.length)) yield meter.progress;
  const tokens = only ? table.tokensFrom(only) : table.tokens();
  const hasLocks = table.hasLocks(tokens);
  for (const room of inEachRoom(table, meter, tokens)) {
    finding = yield* clearRoom(table, room, meter);
    if (!Array.isArray(finding)) break;
    for (const token of finding) line.push(token);
    if (!hasLocks || table.tokensLeft === room.length) continue;
    for (const token of finding) table.tryToPlay(token);
  }
  table.undoTo(start);
  return Array.isArray(finding) ? line : finding;
}

/**
 * Tries to clear so many tokens by making the most promising move each time, and takes the moves
 * back. Most boards fall to this. `none` proves nothing.
 * With `idle`, a line says only that the level is still won after any so many plain moves.
 */
export function* dive(table: Table, tokens: number, meter: Meter, idle = 0): Work<Finding> {
  const start = table.line.length;
  const quest = questOf(table, idle);
  const { bank } = quest;
  const elsewhere = table.tokensLeft - tokens;
  let finding: Finding | undefined = idle > 0 && !bank ? 'none' : undefined;
  while (!finding) {
    const before = table.line.length;
    const taps = quest.taps();
    const mark = bank?.mark ?? 0;
    const tap = taps.find((each) => {
      bank?.undoTo(mark);
      return !bank || table.spinnersLeft === 0 || bank.pay(each);
    });
    // A hop stores nothing, and there are no more of them than tokens, so the budget lets it pass.
    const isHop = tap !== undefined && table.effects[tap] === HOPS;
    if (!isHop && !meter.visit()) finding = 'unknown';
    else if (tap !== undefined) table.play(tap);
    else finding = table.tokensLeft === elsewhere ? lineOf(table, start, bank) : 'none';
    if (meter.isDueToPause(2 * (taps.length + table.line.length - before))) yield meter.progress;
  }
  table.undoTo(start);
  return finding;
}

function* clearRoom(table: Table, room: readonly number[], meter: Meter): Work<Finding> {
  const start = table.line.length;
  function* search(most?: number): Work<Finding> {
    const quest = questOf(table, 0);
    const outcome = yield* descend(table, room, quest, meter, most);
    const finding = outcome === 'found' ? lineOf(table, start, quest.bank) : outcome;
    table.undoTo(start);
    return finding;
  }
  const greedy = yield* dive(table, room.length, meter);
  if (greedy !== 'none') return greedy;
  const first = yield* search(table.spinnersLeft > 0 ? FIRST_TRY : FIRST_TRY + 20 * room.length);
  if (first !== 'unknown') return first;
  return yield* Schedule.of(table, room)?.solve(meter) ?? search();
}

export function lineOf(table: Table, start: number, bank?: Bank): number[] {
  return bank?.realLine() ?? table.line.slice(start).map(tokenIn);
}

function questOf(table: Table, idle: number): Quest {
  const bank = table.spinnersLeft > 0 && Bank.suits(table) ? new Bank(table, idle) : undefined;
  // With no spinner to hear of it, a plain move can never hurt.
  const isHarmless = (tap: number) =>
    table.spinnersLeft === 0 ? table.isPlain(tap) : Boolean(bank?.take(tap));
  // Spinners go first, as their chance passes, and spending comes last. A rover keeps going.
  const rankOf = (tap: number) => {
    const goesOn = tokenIn(tap) === tokenIn(table.line.at(-1) ?? -8) + 1 && table.model.hasRovers;
    return (table.effects[tap] === SPENDS ? 3 : 0) + (table.isSpinner(tap) ? 0 : goesOn ? 1 : 2);
  };
  return {
    wants: 'win',
    bank,
    taps: () =>
      table
        .legalTaps(isHarmless)
        .filter((tap) => bank || table.isOnBeat(tap))
        .sort((a, b) => rankOf(a) - rankOf(b) || a - b),
    isStuck: (taps) => taps.length === 0,
    seedsAmong: (taps) => (table.spinnersLeft > 0 ? [] : taps),
  };
}
