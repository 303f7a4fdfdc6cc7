import { describe, expect, it } from 'vitest';
import { gated, LEVELS, meanOf, namesOf } from './measured';
import { FIXED_RULES, wins } from './players';

const CURVE = [
  { chapter: 1, tight: 0, fresh: 0 },
  { chapter: 2, tight: 0.12, fresh: 0.07 },
  { chapter: 3, tight: 0.22, fresh: 0.16 },
  { chapter: 4, tight: 0.3, fresh: 0.22 },
  { chapter: 5, tight: 0.37, fresh: 0.28 },
  { chapter: 6, tight: 0.44, fresh: 0.34 },
  { chapter: 7, tight: 0.52, fresh: 0.4 },
  { chapter: 8, tight: 0.6, fresh: 0.47 },
  { chapter: 9, tight: 0.68, fresh: 0.54 },
  { chapter: 10, tight: 0.78, fresh: 0.62 },
];

const ascending = (values) => values.toSorted((a, b) => a - b);

describe('the curve', () => {
  it.each(CURVE)('chapter $chapter has its tight and fresh shares', ({ chapter, tight, fresh }) => {
    expect(meanOf(gated(chapter), 'tightShare')).toBeGreaterThanOrEqual(tight);
    expect(meanOf(gated(chapter), 'freshShare')).toBeGreaterThanOrEqual(fresh);
    expect(meanOf(gated(chapter), 'freshShare')).toBeLessThanOrEqual(fresh + 0.06);
  });

  it.each(CURVE.slice(2))('chapter $chapter offers about three moves a step', ({ chapter }) => {
    expect(meanOf(gated(chapter), 'width')).toBeGreaterThanOrEqual(2.4);
    expect(meanOf(gated(chapter), 'width')).toBeLessThanOrEqual(3.6);
  });

  it.each(CURVE.slice(1))('chapter $chapter is less safe than the one before', ({ chapter }) => {
    expect(meanOf(gated(chapter), 'safety')).toBeLessThan(meanOf(gated(chapter - 1), 'safety'));
  });

  it.each(CURVE)('chapter $chapter gets harder from level to level', ({ chapter }) => {
    const measure = chapter === 1 ? 'waves' : 'freshShare';
    const values = gated(chapter).map(({ analysis }) => Number(analysis[measure].toFixed(9)));
    expect(values).toEqual(ascending(values));
    expect(values.at(-1)).toBeGreaterThan(values[0] + 0.02);
  });

  it('ends on its hardest level', () => {
    const { tightShare, freshShare } = LEVELS.at(-1).analysis;
    expect(tightShare).toBeGreaterThanOrEqual(0.9);
    expect(freshShare).toBeGreaterThanOrEqual(0.7);
  });
});

describe('players that do not think', () => {
  it.each([
    ['peel', 4],
    ['shortest', 4],
    ['scan', 4],
    ['thrifty', 6],
    ['spinnersFirst', 6],
  ])('%s wins nothing from chapter %i on', (bot, chapter) => {
    expect(namesOf(gated(chapter, 10).filter(({ analysis }) => analysis.bots[bot]))).toEqual([]);
  });

  const late = gated(7, 10);
  const shareWon = (score, lookahead) =>
    late.filter(({ level }) => wins(level, score, lookahead)).length / late.length;

  it.each(FIXED_RULES)('"$name" wins under a tenth of chapters 7 to 10', ({ score }) => {
    expect(shareWon(score, 0)).toBeLessThan(0.1);
  });

  it.each(FIXED_RULES)('so does "$name", looking three moves ahead', ({ score }) => {
    expect(shareWon(score, 2)).toBeLessThan(0.1);
    expect(shareWon(score, 3)).toBeLessThan(0.1);
  });

  it('so does a random player who looks three moves ahead', () => {
    expect(meanOf(late, 'lookaheadWin')).toBeLessThan(0.1);
  });

  it('all win chapter 1, where no move can hurt', () => {
    const beaten = gated(1).filter(({ level }) =>
      FIXED_RULES.every(({ score }) => wins(level, score)),
    );
    expect(beaten).toHaveLength(gated(1).length);
  });
});
