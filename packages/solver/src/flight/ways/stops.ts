import { type Arrow, type Cell, DIRECTIONS, tileOf } from '@arrow-exodus/core';
import type { Chart } from './chart';
import { countBits } from './position';
import { trafficOf } from './traffic';

/** One rover can stop on a cell once for each heading. More stops than that make a group. */
const MOST_LISTED = 4;
const SEVERAL = -1;

/** Where the rovers can come to rest. Each keeps to its route over bare terrain, so they are few. */
export class Stops {
  readonly hasSliders: boolean;
  alwaysEnds = true;

  readonly #chart: Chart;
  readonly #mostTokens: number;
  readonly #gates: ReadonlySet<number>;
  readonly #traffic: Uint8Array;
  /** By cell: the tokens that stop there, and their group once it has been asked for. */
  readonly #tokensAt = new Map<number, number[]>();
  readonly #groupAt = new Map<number, number[]>();
  /** By cell, the rover whose route has it, or `SEVERAL`. */
  readonly #passer = new Map<number, number>();

  constructor(chart: Chart, mostTokens: number) {
    const { arrows, gates } = chart.setup;
    this.#chart = chart;
    this.#mostTokens = mostTokens;
    this.#gates = new Set(gates?.map(({ at }) => chart.indexOf(at)));
    this.hasSliders = arrows.some((arrow) => arrow?.slide);
    this.#traffic = trafficOf(chart);
    if (!this.hasSliders) return;
    for (const [i, arrow] of arrows.entries()) {
      if (!arrow?.slide && !arrow?.steps) continue;
      const pass = (cell: number) =>
        this.#passer.set(cell, (this.#passer.get(cell) ?? i) === i ? i : SEVERAL);
      pass(chart.indexOf(arrow.at));
      this.#walk(arrow, pass);
    }
  }

  /** Adds a token for each later stop of the rover that starts as `first`. */
  place(first: number): void {
    const { tokens, setup, walker } = this.#chart;
    const rover = tokens[first].arrow;
    const arrow = setup.arrows[rover] as Arrow;
    this.#mark(first);
    let last: { at: Cell; heading: number; floors: number } | undefined;
    let floors = 0;
    const keepLast = () => {
      if (last) this.#mark(this.#chart.addToken(rover, last.at, last.heading, last.floors));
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
        if (countBits(this.#traffic[cell]) > 1) tokens[tokens.length - 1].isInFile = false;
      },
    );
    if (end === 'stone') keepLast();
    if (end === 'endless') this.alwaysEnds = false;
    for (let stop = first; stop < tokens.length; stop++)
      tokens[stop].movesLeft = tokens.length - stop;
  }

  /** The bits of which one is set while a rover other than `token`'s rests on a cell. */
  othersAt(cell: number, token: number): readonly number[] | undefined {
    const chart = this.#chart;
    const stops = this.#tokensAt.get(cell);
    const { arrow, at } = chart.tokens[token];
    if (!stops || stops.length <= MOST_LISTED || cell === chart.indexOf(at)) {
      return stops?.filter((stop) => chart.tokens[stop].arrow !== arrow);
    }
    const group = this.#groupAt.get(cell) ?? [chart.bitOf(stops)];
    this.#groupAt.set(cell, group);
    return group;
  }

  /** Enters each cell of a route, and then visits it if it is floor once every wall is broken. */
  #walk({ at, dir }: Arrow, visit: (cell: number) => unknown, enter?: (cell: number) => void) {
    const chart = this.#chart;
    const { walker } = chart;
    walker.start(at[0], at[1], DIRECTIONS.indexOf(dir));
    while (chart.tokens.length <= this.#mostTokens) {
      const step = walker.next();
      const isGround = step === 'floor' || step === 'wall';
      if (!isGround && step !== 'turn' && step !== 'portal') return step;
      if (step === 'wall') chart.numberTile(walker.x, walker.y);
      const cell = walker.y * chart.width + walker.x;
      enter?.(cell);
      if (isGround) visit(cell);
    }
    return undefined;
  }

  #mayBlock(cell: number, slider: number): boolean {
    const { occupant, setup, width } = this.#chart;
    const isFloor = tileOf(setup.terrain[Math.floor(cell / width)][cell % width])?.step === 'floor';
    return (
      (isFloor && occupant[cell] >= 0) ||
      this.#gates.has(cell) ||
      this.#passer.get(cell) !== slider ||
      Boolean(setup.variant?.ownBodyBlocks)
    );
  }

  #mark(token: number): void {
    const cell = this.#chart.indexOf(this.#chart.tokens[token].at);
    if (!this.#tokensAt.get(cell)?.push(token)) this.#tokensAt.set(cell, [token]);
  }
}
