import { reachablePositions } from '@arrow-exodus/baseline';
import { describe, expect, it } from 'vitest';
import { analyze, whyDead } from '../../src/index';
import { draw, fixtureLevels } from './boards';

/** Reasoner k as the rules define it, on the baseline's positions and `whyDead`. */
function plainReasonerWin(level) {
  const positions = reachablePositions(level);
  const sizeOf = ({ state, live, moves }) => {
    if (live) return Number.POSITIVE_INFINITY;
    if (moves.length === 0) return 0;
    const movers = whyDead(level, { state })?.arrows.map(
      (arrow) => level.arrows[arrow].twin ?? arrow,
    );
    return movers ? new Set(movers).size : Number.POSITIVE_INFINITY;
  };
  const sizes = new Map();
  const sizeAt = (position) =>
    sizes.get(position) ?? sizes.set(position, sizeOf(position)).get(position);
  return [0, 1, 2, 3, 4, 5].map((k) => {
    const chances = new Map();
    function chanceAt(position) {
      if (!position.live) return 0;
      if (position.moves.length === 0) return 1;
      if (!chances.has(position)) {
        const tried = position.moves.filter(({ next }) => sizeAt(next) > k);
        chances.set(
          position,
          tried.reduce((sum, { next }) => sum + chanceAt(next), 0) / tried.length,
        );
      }
      return chances.get(position);
    }
    return chanceAt(positions[0]);
  });
}

describe('the reasoner', () => {
  it('sees a wall that is the only way out of one arrow at size 1', () => {
    expect(analyze(draw(['#v#.', '>%.^', '###.']), { reasoner: true })).toMatchObject({
      reasonerWin: [expect.closeTo(2 / 3), 1, 1, 1, 1, 1],
      grade: 1,
    });
  });

  it('has grade 0 where no move can hurt', () => {
    expect(analyze(draw(['>>']), { reasoner: true }).grade).toBe(0);
  });

  it('wins as often as its definition says', () => {
    const levels = [...fixtureLevels('format-2'), ...fixtureLevels('speed-13').slice(0, 12)];
    const grades = new Set();
    for (const level of levels) {
      const { solvable, randomWin, reasonerWin, grade } = analyze(level, { reasoner: true });
      if (!solvable || randomWin === 1) continue;
      const plain = plainReasonerWin(level);
      expect(reasonerWin).toEqual(plain.map((chance) => expect.closeTo(chance, 9)));
      expect(grade ?? -1).toBe(plain.findIndex((chance) => chance > 1 - 1e-12));
      grades.add(grade);
    }
    expect([...grades]).toEqual(expect.arrayContaining([1, 2, 3, undefined]));
  });
});
