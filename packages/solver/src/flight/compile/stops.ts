// Finds the cells on which steppers and sliders can come to rest.
//
// Such an arrow never leaves its route over bare terrain, so its stops are few and can be listed in
// advance. Each becomes a piece, and a move from one stop to a later one just flips their two bits.
//
//     > . 1 . 2 . 3      a stepper with `steps: 2` has three later stops
//     > . 1 ^ . 2 #      a slider stops only before a cell that something may block
import { type Arrow, type Cell, DIRECTIONS, type RouteWalker, tileOf } from '@arrow-exodus/core';
import { countBits } from './position';
import type { Setup } from './setup';

/** A place where a stepper or slider rests. */
export interface Stop {
  readonly at: Cell;
  readonly heading: number;
  /** How many floor cells along the route it is. */
  readonly floors: number;
  /** Whether it is a stepper's, and no other route crosses or joins its next move. */
  isInSingleFile: boolean;
}

/** What finding stops needs to know of a board. A cell is numbered `y * width + x`. */
export interface Grid {
  readonly setup: Setup;
  readonly width: number;
  readonly walker: RouteWalker;
  /** By floor cell, the arrow that lies there and never hops, or -1. */
  readonly occupant: readonly number[];
  /** Called for each cracked wall that a route meets. */
  numberTile(x: number, y: number): unknown;
}

const SEVERAL = -1;

export class StopFinder {
  readonly hasSliders: boolean;
  /** False once a route has been found that goes round for ever. */
  alwaysEnds = true;

  readonly #grid: Grid;
  readonly #gates: ReadonlySet<number>;
  readonly #headings: Uint8Array;
  /** By cell, the stepper or slider whose route has it, or `SEVERAL`. */
  readonly #visitor = new Map<number, number>();

  constructor(grid: Grid) {
    const { setup, width } = grid;
    const indexOf = ([x, y]: Cell) => y * width + x;
    this.#grid = grid;
    this.#gates = new Set(setup.gates?.map(({ at }) => indexOf(at)));
    this.hasSliders = setup.arrows.some((arrow) => arrow?.slide);
    this.#headings = headingsByCell(grid);
    if (!this.hasSliders) return;
    for (const [i, arrow] of setup.arrows.entries()) {
      if (!arrow?.slide && !arrow?.steps) continue;
      const visit = (cell: number) =>
        this.#visitor.set(cell, (this.#visitor.get(cell) ?? i) === i ? i : SEVERAL);
      visit(indexOf(arrow.at));
      this.#walk(arrow, (cell, isGround) => {
        if (isGround) visit(cell);
        return true;
      });
    }
  }

  /**
   * The stops of an arrow in order, from where it is now. It gives up once it has more than `most`.
   */
  stopsOf(index: number, most: number): Stop[] {
    const { setup, walker } = this.#grid;
    const arrow = setup.arrows[index] as Arrow;
    const isInSingleFile = arrow.steps !== undefined;
    const heading = DIRECTIONS.indexOf(arrow.dir);
    const stops: Stop[] = [{ at: arrow.at, heading, floors: 0, isInSingleFile }];
    /** A slider's last floor cell, which is a stop if what comes next may block it. */
    let candidate: Stop | undefined;
    let floors = 0;
    const keepCandidate = () => {
      if (candidate) stops.push(candidate);
      candidate = undefined;
    };
    const end = this.#walk(arrow, (cell, isGround) => {
      if (countBits(this.#headings[cell]) > 1) stops[stops.length - 1].isInSingleFile = false;
      if (isGround && arrow.slide && this.#mayBlock(cell, index)) keepCandidate();
      if (isGround && !this.#gates.has(cell) && ++floors % (arrow.steps ?? 1) === 0) {
        candidate = { at: [walker.x, walker.y], heading: walker.heading, floors, isInSingleFile };
        if (arrow.steps) keepCandidate();
      }
      return stops.length <= most;
    });
    if (end === 'stone') keepCandidate();
    if (end === 'endless') this.alwaysEnds = false;
    return stops;
  }

  /**
   * Enters each cell of a route while `enter` returns true, and says how the route ends. Ground is
   * what is floor once every wall is broken.
   */
  #walk({ at, dir }: Arrow, enter: (cell: number, isGround: boolean) => boolean) {
    const { walker, width } = this.#grid;
    walker.start(at[0], at[1], DIRECTIONS.indexOf(dir));
    for (;;) {
      const step = walker.next();
      const isGround = step === 'floor' || step === 'wall';
      if (!isGround && step !== 'turn' && step !== 'portal') return step;
      if (step === 'wall') this.#grid.numberTile(walker.x, walker.y);
      if (!enter(walker.y * width + walker.x, isGround)) return undefined;
    }
  }

  #mayBlock(cell: number, slider: number): boolean {
    const { occupant, setup, width } = this.#grid;
    const isFloor = tileOf(setup.terrain[Math.floor(cell / width)][cell % width])?.step === 'floor';
    return (
      (isFloor && occupant[cell] >= 0) ||
      this.#gates.has(cell) ||
      this.#visitor.get(cell) !== slider ||
      Boolean(setup.variant?.ownBodyBlocks)
    );
  }
}

/**
 * By cell, a bit for each heading on which some route enters it. Where there is only one, arrows go
 * in single file: none can get ahead of another, or into its way.
 *
 *     > > . . .
 *           ^        only the fourth cell has two
 */
function headingsByCell({ setup, walker, width }: Grid): Uint8Array {
  const headings = new Uint8Array(width * setup.terrain.length);
  for (const arrow of setup.arrows) {
    for (let turn = 0; arrow && turn < (arrow.spin ? 4 : 1); turn++) {
      walker.start(arrow.at[0], arrow.at[1], (DIRECTIONS.indexOf(arrow.dir) + turn) & 3);
      for (;;) {
        const heading = 1 << walker.heading;
        const step = walker.next();
        const cell = walker.y * width + walker.x;
        if (step === 'edge' || step === 'pit' || step === 'stone') break;
        // From a cell that was entered on this heading before, the rest is marked already.
        if (headings[cell] & heading) break;
        headings[cell] |= heading;
      }
    }
  }
  return headings;
}
