import type { Arrow, FlightLevelJson } from '@arrow-exodus/core';
import { construct } from '@arrow-exodus/generator';

const ARROW_COUNTS = [40, 50, 60, 80, 100];

/**
 * Boards like those of the `large` set, from other seeds: built backwards, then left as they are,
 * robbed of a wall, or given spinners in place of plain arrows.
 */
export function spoiltBoards(count: number, firstSeed = 1000): FlightLevelJson[] {
  const boards: FlightLevelJson[] = [];
  for (let seed = firstSeed; boards.length < count; seed++) {
    const level = construct({
      seed,
      arrows: ARROW_COUNTS[seed % ARROW_COUNTS.length],
      mechanics: ['wall', 'spinner', 'mirror', 'pit', ...(seed % 2 ? (['lock'] as const) : [])],
    })?.level;
    if (!level) continue;
    const { terrain, arrows } = level;
    boards.push({
      name: `seed ${seed}`,
      terrain: seed % 3 === 1 ? withoutWall(terrain, seed) : terrain,
      arrows: seed % 3 === 2 ? arrows.map((arrow, i) => spun(arrow, seed + i)) : arrows,
    });
  }
  return boards;
}

const spun = (arrow: Arrow, roll: number): Arrow =>
  roll % 5 < 2 ? { ...arrow, spin: true } : arrow;

function withoutWall(terrain: readonly string[], roll: number): string[] {
  const text = terrain.join('\n');
  const walls = [...text.matchAll(/%/g)];
  const { index } = walls[roll % walls.length];
  return `${text.slice(0, index)}#${text.slice(index + 1)}`.split('\n');
}
