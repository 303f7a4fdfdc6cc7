// A list of cells has eight readings: either order in a pair, either end as the head, and rows from
// the top or the bottom. None is ever guessed, but a level can often rule some of them out.
import { type FlightLevel, Game, parseLevel } from '@arrow-exodus/core';
import { CELL_ORDERS, HEAD_ENDS, type NeededOption, type PathOptions } from '../path-options';
import { findOwnBodyCrossing, findTurnedHead, place } from './placement';
import type { WrittenLevel } from './written-level';

/** The options without which a level's cells cannot be placed. */
export function needsOf({ walls, arrows, exported }: WrittenLevel): NeededOption[] {
  const others = [...(exported?.tiles ?? []), ...(exported?.gates ?? [])].map(({ cell }) => cell);
  const hasPairs =
    [...walls, ...others].some(({ names }) => !names) ||
    arrows.some(({ head, cells }) => (head && !head.names) || cells.some(({ names }) => !names));
  const hasLists = arrows.some(({ head, cells }) => !head && cells.length > 1);
  return [...(hasPairs ? ['cells' as const] : []), ...(hasLists ? ['head' as const] : [])];
}

/** The readings that differ in these options, those that keep most of the given ones first. */
export function readingsOf(needs: readonly NeededOption[], given: PathOptions): PathOptions[] {
  const orders = needs.includes('cells') ? CELL_ORDERS : [given.cells];
  const ends = needs.includes('head') ? HEAD_ENDS : [given.head];
  return [false, true]
    .flatMap((yUp) => orders.flatMap((cells) => ends.map((head) => ({ cells, head, yUp }))))
    .map((reading) => ({ ...given, ...reading }))
    .sort((a, b) => changesFrom(given, a) - changesFrom(given, b));
}

/** How many of the options that were given a reading overrules. */
export function changesFrom(given: PathOptions, reading: PathOptions): number {
  const names = ['cells', 'head', 'yUp'] as const;
  return names.filter((name) => given[name] && given[name] !== reading[name]).length;
}

/** The board under one reading, without the level's own data. */
export function boardOf(written: WrittenLevel, options: PathOptions) {
  const board = place(written, options);
  const crossing = written.exported ? -1 : findOwnBodyCrossing(board);
  // Where no route meets its own body the rule changes nothing, and the board stays the same board.
  const isBlocked = crossing >= 0 && options.ownBody === 'blocks';
  const json = { format: 2, ...board, ...(isBlocked && { variant: { ownBodyBlocks: true } }) };
  return { json: json as typeof board, crossing };
}

/** What in a level speaks against a reading, or nothing. It throws if the cells do not fit. */
export function evidenceAgainst(
  written: WrittenLevel,
  options: PathOptions,
  board = boardOf(written, options).json,
): { arrow: number } | 'results' | undefined {
  if (!written.exported) {
    const arrow = options.turnedHeads ? -1 : findTurnedHead(board);
    return arrow < 0 ? undefined : { arrow };
  }
  const { solvable, solution } = written.exported;
  const level = parseLevel(board);
  if (Array.isArray(solution)) return isWonBy(level, solution) ? undefined : 'results';
  return solvable === false && isWonGreedily(level) ? 'results' : undefined;
}

export function fits(written: WrittenLevel, options: PathOptions): boolean {
  return holds(() => !evidenceAgainst(written, options));
}

/** Whether a level of plain and long arrows can be won under a reading. */
export function wins(written: WrittenLevel, options: PathOptions): boolean {
  return holds(() => isWonGreedily(parseLevel(boardOf(written, options).json)));
}

/** A reading under which the level is refused passes no test. */
function holds(test: () => boolean): boolean {
  try {
    return test();
  } catch (error) {
    if ((error as { code?: string }).code) return false;
    throw error;
  }
}

function isWonBy(level: FlightLevel, moves: readonly number[]): boolean {
  return holds(() => Game.replay(level, moves).status === 'won');
}

/** Clears each arrow after those in its way. That decides a level on which no move can hurt. */
function isWonGreedily(level: FlightLevel): boolean {
  const game = new Game(level, { lives: Infinity });
  const isMet = level.arrows.map(() => false);
  for (let first = 0; first < isMet.length; first++) {
    const waiting = isMet[first] ? [] : [first];
    while (waiting.length > 0) {
      const arrow = waiting[waiting.length - 1];
      isMet[arrow] = true;
      const result = game.tap(arrow);
      const blocker = result?.flights[0]?.blocker;
      if (result?.outcome === 'moved') waiting.pop();
      else if (blocker?.kind === 'arrow' && !isMet[blocker.arrow]) waiting.push(blocker.arrow);
      else return false;
    }
  }
  return game.status === 'won';
}
