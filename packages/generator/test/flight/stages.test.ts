import {
  checkLevel,
  MECHANICS,
  mechanicsOf,
  parseLevel,
  RouteWalker,
  VARIANTS,
} from '@arrow-exodus/core';
import { sampleFlightLevels } from '@arrow-exodus/fixtures/arbitraries';
import { analyze, solve } from '@arrow-exodus/solver';
import { describe, expect, it } from 'vitest';
import { constructionOf, draftOf } from '../../src/flight/draft/convert';
import { legalMovesAlong, schedule } from '../../src/flight/draft/simulator';
import { buildBackwards, construct, reserveMotifs, sealBoard } from '../../src/index';
import { play, rimOf, seeds } from './play';

// biome-ignore format: a board
const HALL = [
  '####.####',
  '#.#...#.#',
  '#.......#',
  '.........',
  '#.......#',
  '#.......#',
  '#########',
];

function cellsWithAWayOut(terrain) {
  const walker = new RouteWalker(terrain);
  function leaves(x, y, heading) {
    walker.start(x, y, heading);
    for (;;) {
      const step = walker.next();
      if (step === 'edge' || step === 'pit') return true;
      if (step === 'stone' || step === 'endless') return false;
    }
  }
  return terrain.flatMap((row, y) =>
    [...row].filter((sign, x) => sign === '.' && [0, 1, 2, 3].some((h) => leaves(x, y, h))),
  ).length;
}

describe('sealBoard', () => {
  it.each([1, 2, 3])('leaves %i gaps in a stone rim, at any size', (exits) => {
    for (const seed of seeds(40)) {
      const [width, height] = [5 + (seed % 7), 5 + (seed % 5)];
      const terrain = sealBoard({ seed, width, height, exits });
      expect([terrain[0].length, terrain.length]).toEqual([width, height]);
      expect(rimOf(terrain).replaceAll('#', '')).toBe('.'.repeat(exits));
    }
  });

  // A portal adds no lane: it trades the far part of one for a longer one.
  it.each([
    ['mirror', 1.3],
    ['deflector', 1.3],
    ['pit', 1.3],
    ['portal', 1],
  ])('lets more cells out by a %s', (tile, gain) => {
    const served = (mechanics) =>
      seeds(10)
        .map((seed) => sealBoard({ seed, width: 9, height: 9, exits: 1, mechanics }))
        .reduce((sum, terrain) => sum + cellsWithAWayOut(terrain), 0);
    expect(served([tile])).toBeGreaterThan(gain * served([]));
  });
});

describe('reserveMotifs', () => {
  const motifs = ['pocket', 'corridor', 'key-chain', 'twin-pair'];

  it('finds each motif the place that it is named for', () => {
    const [pocket, corridor, chain, twins] = reserveMotifs(HALL, { motifs });
    expect(['1,1', '7,1']).toContain(String(pocket.seats[0].at));
    expect(corridor.seats[0].door).toEqual(corridor.seats[0].path.at(-1));
    const [[ax, ay], [bx, by]] = chain.seats.map(({ at }) => at);
    expect(Math.abs(ax - bx) + Math.abs(ay - by)).toBe(1);
    const [one, other] = twins.seats.map(({ at }) => at);
    expect(one[0] + other[0] === 8 || one[1] + other[1] === 6).toBe(true);
  });

  it('leaves out a motif that fits nowhere', () => {
    expect(reserveMotifs(HALL, { motifs: ['corridor'], addWalls: false })).toEqual([]);
  });

  it('has its seats taken by the fill', () => {
    for (const seed of seeds(5)) {
      const reserved = reserveMotifs(HALL, { seed, motifs: ['pocket', 'twin-pair'] });
      const built = buildBackwards(HALL, {
        seed,
        arrows: 8,
        mechanics: ['wall'],
        motifs: reserved,
      });
      const arrowOn = ({ at }) => built.level.arrows.find((arrow) => `${arrow.at}` === `${at}`);
      expect(arrowOn(reserved[0].seats[0]).spin).toBe(true);
      expect(reserved[1].seats.map((seat) => arrowOn(seat).twin)).toEqual(['a', 'a']);
    }
  });
});

describe('backward construction', () => {
  it.each(MECHANICS)('places a %s, sealed or open, with a witness that wins', (mechanic) => {
    for (const seed of seeds(6)) {
      const built = construct({ seed, arrows: 8, mechanics: [mechanic], sealed: seed % 2 === 0 });
      expect(built.level.arrows).toHaveLength(8);
      expect(mechanicsOf(built.level)).toEqual(
        mechanic === 'one-use' ? ['deflector', mechanic] : [mechanic],
      );
      expect(play(built).wins).toBe(true);
    }
  });

  it.each([2, 3, 4])('keeps every step to %i legal moves, with every mechanic at once', (cap) => {
    for (const seed of seeds(8)) {
      const { wins, widths } = play(construct({ seed, arrows: 13, cap, mechanics: MECHANICS }));
      expect(wins).toBe(true);
      expect(Math.max(...widths)).toBeLessThanOrEqual(cap);
    }
  });

  it('builds wide steps with no cap', () => {
    const built = construct({ arrows: 20, sealed: false, cap: Infinity, mechanics: [] });
    expect(Math.max(...play(built).widths)).toBeGreaterThan(5);
  });

  it('fills a sealed board with 40 arrows that the solver can still measure', () => {
    const built = construct({ arrows: 40, cap: 4, mechanics: ['wall', 'spinner', 'pit'] });
    expect(play(built).wins).toBe(true);
    expect(Math.abs(analyze(built.level).width - 3)).toBeLessThan(0.8);
  });

  it('gives nothing when the arrows do not fit', () => {
    expect(buildBackwards(['#.#', '#.#', '###'], { arrows: 3 })).toBeUndefined();
  });
});

describe('the simulator', () => {
  it('plays as core does, on random levels of every mechanic', () => {
    const seen = [];
    for (const json of sampleFlightLevels(2500)) {
      const moves = checkLevel(json).length === 0 && solve(json).moves;
      if (!moves) continue;
      const level = parseLevel(json);
      const draft = schedule(draftOf({ level, witness: moves }));
      const played = { wins: true, widths: legalMovesAlong(draft).widths };
      expect(draft.order).toEqual(moves);
      expect(play(constructionOf(draft))).toEqual(played);
      expect(play({ level, witness: moves })).toEqual(played);
      seen.push(...mechanicsOf(level), ...Object.keys(level.variant ?? {}));
    }
    const isRare = (name) => seen.filter((each) => each === name).length < 5;
    expect([...MECHANICS, ...VARIANTS].filter(isRare)).toEqual([]);
  });
});
