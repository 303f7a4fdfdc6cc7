// Reads the precedence graph of a monotone level straight from its grid. The compiled model holds
// the same facts, but this needs none of the compiler, which keeps the generator's lite entry small.
// The benchmark `fast-paths` compares the two.
import { DIRECTIONS, type FlightLevelJson, RouteWalker } from '@arrow-exodus/core';
import { startingBoardOf } from '@arrow-exodus/core/internal';
import type { MonotonePrecedence } from '../../estimate/monotone-precedence';

/** A level's graph. A twin pair is one move. */
export interface LevelPrecedence extends Required<MonotonePrecedence> {
  /** By move, the arrow that names it. */
  readonly arrows: readonly number[];
}

/** Keeps the lists of the very largest boards to a few hundred megabytes. */
const MOST_BLOCKERS = 20_000_000;

/**
 * For a monotone level that is valid, whether parsed or not. A move that can never be made blocks
 * itself. Gives nothing if the lists would not fit in memory.
 */
export function levelPrecedenceOf(level: FlightLevelJson): LevelPrecedence | undefined {
  const { terrain, variant } = level;
  const { owner, partner, gateAt, holders, isClearAlone } = startingBoardOf(level);
  const arrows = [...level.arrows.keys()].filter((i) => partner[i] < 0 || i < partner[i]);
  const moveOf = new Int32Array(level.arrows.length);
  for (const [move, arrow] of arrows.entries()) {
    moveOf[arrow] = move;
    if (partner[arrow] >= 0) moveOf[partner[arrow]] = move;
  }
  const walker = new RouteWalker(terrain);
  const width = terrain[0].length;

  function follow(arrow: number, blockers: number[], gaps: number[]): void {
    const { at, dir } = level.arrows[arrow];
    const add = (other: number, gap: number) => {
      if (blockers.length > 0 && blockers[blockers.length - 1] === moveOf[other]) return;
      blockers.push(moveOf[other]);
      gaps.push(gap);
    };
    // Core judges the variants in which an arrow can be in its own way.
    if (variant && !isClearAlone(arrow)) add(arrow, 0);
    walker.start(at[0], at[1], DIRECTIONS.indexOf(dir));
    for (let gap = 0; ; gap++) {
      const step = walker.next();
      if (step === 'stone' || step === 'endless') add(arrow, 0);
      else if (step === 'turn' || step === 'portal') continue;
      if (step !== 'floor') return;
      const cell = walker.y * width + walker.x;
      const gate = gateAt.size > 0 ? level.gates?.[gateAt.get(cell) ?? -1] : undefined;
      if (gate) for (const holder of holders.get(gate.key) ?? []) add(holder, gap);
      const other = owner[cell];
      if (other < 0 || other === arrow || (other === partner[arrow] && variant?.twinsPass))
        continue;
      add(other, gap);
      // From the head of an arrow that points the same way, the route is that arrow's, and is clear
      // once it has left. Stopping here keeps a long queue from taking quadratic time.
      const ahead = level.arrows[other];
      const isAtHead = ahead.at[0] === walker.x && ahead.at[1] === walker.y;
      if (isAtHead && ahead.dir === DIRECTIONS[walker.heading]) return;
    }
  }

  const graph = { arrows, blockers: [], gaps: [], locks: [], sizes: [] } as {
    [Field in keyof LevelPrecedence]: LevelPrecedence[Field][number][];
  };
  let listed = 0;
  for (const arrow of arrows) {
    const twin = partner[arrow];
    let blockers: number[] = [];
    let gaps: number[] = [];
    follow(arrow, blockers, gaps);
    if (twin >= 0) {
      const [more, moreGaps]: number[][] = [[], []];
      follow(twin, more, moreGaps);
      const [all, allGaps] = [blockers.concat(more), gaps.concat(moreGaps)];
      const nearestFirst = [...all.keys()].sort((a, b) => allGaps[a] - allGaps[b] || a - b);
      blockers = nearestFirst.map((i) => all[i]);
      gaps = nearestFirst.map((i) => allGaps[i]);
    }
    listed += blockers.length;
    if (listed > MOST_BLOCKERS) return undefined;
    graph.blockers.push(blockers);
    graph.gaps.push(gaps);
    graph.locks.push(Math.max(level.arrows[arrow].lock ?? 0, level.arrows[twin]?.lock ?? 0));
    graph.sizes.push(twin < 0 ? 1 : 2);
  }
  return graph;
}
