import { mechanicsOf } from '@arrow-exodus/core';
import { analyze } from '@arrow-exodus/solver';
import { describe, expect, it } from 'vitest';
import { generate } from '../../src/index';
import { play } from './play';

// biome-ignore format: a board
const ROOM = [
  '###.####',
  '#......#',
  '#..##..#',
  '#.......',
  '#......#',
  '#......#',
  '########',
];
/** No route can reach the pit in the corner. */
const LITTERED = ROOM.with(0, 'o##.####').with(4, '#./....#');

const stonesOf = (terrain) => terrain.map((row) => row.replaceAll(/[^#]/g, '.'));

describe('on terrain of your own, generate', () => {
  it('places the tiles that are named and missing, and meets a hard gate with them', async () => {
    const mechanics = ['wall', 'spinner', 'pit'];
    const result = await generate({
      terrain: ROOM,
      mechanics,
      gates: { freshShare: { min: 0.4 } },
    });
    expect(mechanicsOf(result.level)).toEqual(mechanics);
    expect(stonesOf(result.level.terrain)).toEqual(ROOM);
    expect(analyze(result.level).freshShare).toBeGreaterThanOrEqual(0.4);
  });

  it('leaves your tiles where they are while it adds its own', async () => {
    const { level } = await generate({ terrain: LITTERED, mechanics: ['wall'] });
    expect(level.terrain.join('')).toContain('%');
    expect(level.terrain.map((row) => row.replaceAll('%', '.'))).toEqual(LITTERED);
  });

  it('leaves no idle tile when it may take them away', async () => {
    const { level } = await generate({ terrain: LITTERED, keepTerrain: false });
    expect(level.terrain[0]).toBe('.##.####');
    expect(analyze(level, { idleParts: true }).idleParts).toEqual([]);
  });

  it('fills a large room with as many arrows as can be measured', async () => {
    const result = await generate({ terrain: Array(20).fill('.'.repeat(20)) });
    expect(result.level.arrows.length).toBeGreaterThanOrEqual(60);
    expect(play(result).wins).toBe(true);
  });
});
