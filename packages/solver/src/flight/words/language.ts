import type { Cell } from '@arrow-exodus/core';
import type { ReasonData } from '../explain/reason';
import type { Fact, Kept } from '../explain/step';

/** What is on a cell. `tile`: a one-use tile, or a mix of those and walls. */
export type Thing = 'wall' | 'tile' | 'stone' | 'gate' | 'shutter' | 'cell';
export type ArrowKind = 'arrow' | 'spinner' | 'stepper' | 'slider' | 'pair';
export type Joint = 'and' | 'or';

export type ReasonOf<Kind> = Extract<ReasonData, { kind: Kind }>;
export type FactOf<Name> = Extract<Fact, { fact: Name }>;

/** How a sentence points at things, already in its language. */
export interface Names {
  /** One arrow stands for its twin pair, which is named as one. */
  arrows(arrows: readonly number[], joint?: Joint): string;
  cells(cells: readonly Cell[], joint?: Joint): string;
  /** As `cells`, for places on the floor, whatever may once have stood there. */
  places(cells: readonly Cell[], joint?: Joint): string;
  thingOn(cells: readonly Cell[]): Thing;
  kindOf(arrow: number): ArrowKind;
  /** How many movers these arrows are. */
  count(arrows: readonly number[]): number;
  /** Asked for when the sentence came out too long: asides are then left out. */
  readonly isBrief: boolean;
}

/** Every word that one language has for reasons. */
export interface Language {
  list(items: readonly (string | number)[], joint: Joint): string;
  /** "the spinner at (2,1)". `places` is a list of `count` cells. */
  placed(noun: Thing | ArrowKind, count: number, places: string): string;
  /** "the marked wall", "the 12 marked arrows". */
  marked(noun: Thing | ArrowKind, count: number): string;
  /** Makes a sentence of a clause. */
  finish(clause: string): string;
  /** Both give nothing for a kind that came after this release. */
  reason(data: ReasonData, names: Names): string | undefined;
  step(fact: Fact, names: Names): string | undefined;
}

/** The first and last of three or more moves in a row. */
export function runOf(moves: readonly number[]): [first: number, last: number] | undefined {
  const last = moves[moves.length - 1];
  return moves.length > 2 && last - moves[0] === moves.length - 1 ? [moves[0], last] : undefined;
}

/** The earliest moves on which so many movers can go, when `limit` is the first that they leave. */
export const movesBefore = (limit: number, count: number) =>
  Array.from({ length: count }, (_, i) => limit - count + i);

/** Who and what a `kept` step speaks of. It is all tiles, with no keys, or all shutters. */
export function partiesTo(all: readonly Kept[]) {
  return {
    owners: all.map(({ arrow }) => arrow),
    cells: [...new Map(all.map(({ cell }) => [`${cell}`, cell])).values()],
    keys: all.flatMap(({ key }) => key ?? []),
    earlierKeys: all.flatMap(({ earlierKeys }) => earlierKeys ?? []),
  };
}

/** What makes up the moves that are left, besides twin pairs, and whose the stops are. */
export function movesOf({ count, pairs, stops }: FactOf<'moves-left'>, names: Names) {
  return {
    singles: count - pairs - stops.length,
    kinds: [...new Set(stops.map((arrow) => names.kindOf(arrow)))],
  };
}

/** The arrows that a deadlock's lock cannot count on. One that only owns a wall is free to leave. */
export function heldBy(
  { arrows, lock, waits, claims }: ReasonOf<'deadlock'>,
  names: Names,
): number[] {
  const isSame = (a: number, b: number) => names.count([a, b]) === 1;
  const isFree = (arrow: number) =>
    claims.some((claim) => isSame(claim.arrow, arrow)) &&
    !waits.some(([waiting]) => isSame(waiting, arrow));
  return arrows.filter((arrow) => !isSame(arrow, lock?.arrow ?? arrow) && !isFree(arrow));
}
