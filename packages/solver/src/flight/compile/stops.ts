import { type Arrow, type Cell, DIRECTIONS, tileOf } from '@arrow-exodus/core';
import type { BitLayout } from './bit-layout';
import { countBits } from './position';
import { trafficOf } from './traffic';

/** One stepper or slider can stop on a cell once for each heading. More stops than that make a group. */
const MOST_LISTED = 4;
const SEVERAL = -1;

/** Where the steppers and sliders can come to rest. Each keeps to its route over bare terrain, so they are few. */
export class Stops {
  readonly hasSliders: boolean;
  alwaysEnds = true;

  readonly #layout: BitLayout;
  readonly #mostPieces: number;
  readonly #gates: ReadonlySet<number>;
  readonly #traffic: Uint8Array;
  /** By cell: the pieces that stop there, and their group once it has been asked for. */
  readonly #piecesAt = new Map<number, number[]>();
  readonly #groupAt = new Map<number, number[]>();
  /** By cell, the stepper or slider whose route has it, or `SEVERAL`. */
  readonly #passer = new Map<number, number>();

  constructor(layout: BitLayout, mostPieces: number) {
    const { arrows, gates } = layout.setup;
    this.#layout = layout;
    this.#mostPieces = mostPieces;
    this.#gates = new Set(gates?.map(({ at }) => layout.indexOf(at)));
    this.hasSliders = arrows.some((arrow) => arrow?.slide);
    this.#traffic = trafficOf(layout);
    if (!this.hasSliders) return;
    for (const [i, arrow] of arrows.entries()) {
      if (!arrow?.slide && !arrow?.steps) continue;
      const pass = (cell: number) =>
        this.#passer.set(cell, (this.#passer.get(cell) ?? i) === i ? i : SEVERAL);
      pass(layout.indexOf(arrow.at));
      this.#walk(arrow, pass);
    }
  }

  /** Adds a piece for each later stop of the stepper or slider that starts as `first`. */
  place(first: number): void {
    const { pieces, setup, walker } = this.#layout;
    const rover = pieces[first].arrow;
    const arrow = setup.arrows[rover] as Arrow;
    this.#mark(first);
    let last: { at: Cell; heading: number; floors: number } | undefined;
    let floors = 0;
    const keepLast = () => {
      if (last) this.#mark(this.#layout.addPiece(rover, last.at, last.heading, last.floors));
      last = undefined;
    };
    const end = this.#walk(
      arrow,
      (cell) => {
        if (arrow.slide && this.#mayBlock(cell, rover)) keepLast();
        if (this.#gates.has(cell) || ++floors % (arrow.steps ?? 1) !== 0) return;
        last = { at: [walker.x, walker.y], heading: walker.heading, floors };
        if (arrow.steps) keepLast();
      },
      (cell) => {
        if (countBits(this.#traffic[cell]) > 1) pieces[pieces.length - 1].isInSingleFile = false;
      },
    );
    if (end === 'stone') keepLast();
    if (end === 'endless') this.alwaysEnds = false;
    for (let stop = first; stop < pieces.length; stop++)
      pieces[stop].movesLeft = pieces.length - stop;
  }

  /** The bits of which one is set while a stepper or slider other than `piece`'s rests on a cell. */
  othersAt(cell: number, piece: number): readonly number[] | undefined {
    const layout = this.#layout;
    const stops = this.#piecesAt.get(cell);
    const { arrow, at } = layout.pieces[piece];
    if (!stops || stops.length <= MOST_LISTED || cell === layout.indexOf(at)) {
      return stops?.filter((stop) => layout.pieces[stop].arrow !== arrow);
    }
    const group = this.#groupAt.get(cell) ?? [layout.bitOf(stops)];
    this.#groupAt.set(cell, group);
    return group;
  }

  /** Enters each cell of a route, and then visits it if it is floor once every wall is broken. */
  #walk({ at, dir }: Arrow, visit: (cell: number) => unknown, enter?: (cell: number) => void) {
    const layout = this.#layout;
    const { walker } = layout;
    walker.start(at[0], at[1], DIRECTIONS.indexOf(dir));
    while (layout.pieces.length <= this.#mostPieces) {
      const step = walker.next();
      const isGround = step === 'floor' || step === 'wall';
      if (!isGround && step !== 'turn' && step !== 'portal') return step;
      if (step === 'wall') layout.numberTile(walker.x, walker.y);
      const cell = walker.y * layout.width + walker.x;
      enter?.(cell);
      if (isGround) visit(cell);
    }
    return undefined;
  }

  #mayBlock(cell: number, slider: number): boolean {
    const { occupant, setup, width } = this.#layout;
    const isFloor = tileOf(setup.terrain[Math.floor(cell / width)][cell % width])?.step === 'floor';
    return (
      (isFloor && occupant[cell] >= 0) ||
      this.#gates.has(cell) ||
      this.#passer.get(cell) !== slider ||
      Boolean(setup.variant?.ownBodyBlocks)
    );
  }

  #mark(piece: number): void {
    const cell = this.#layout.indexOf(this.#layout.pieces[piece].at);
    if (!this.#piecesAt.get(cell)?.push(piece)) this.#piecesAt.set(cell, [piece]);
  }
}
