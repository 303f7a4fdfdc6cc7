// Draws the manual's pictures: for each measure, the levels of a pool that score lowest and highest,
// and then the README's dense board, the styles and the level sets.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { type SheetOptions, toSheet, toSvg } from '@arrow-exodus/board/svg';
import { type DialLevel, type FlightLevel, type Level, parseLevel } from '@arrow-exodus/core';
import { levelSet } from '@arrow-exodus/fixtures';
import {
  type DenseOptions,
  decoysBand,
  generateDense,
  parseMask,
  STYLES,
} from '@arrow-exodus/generator';
import { dialCampaign, flightCampaign } from '@arrow-exodus/levels';
import { masterCampaign } from '@arrow-exodus/levels/masters';
import { pictureCampaign } from '@arrow-exodus/levels/pictures';
import { analyze, measure, solve } from '@arrow-exodus/solver';

const IMAGES = new URL('../../../docs/images/', import.meta.url);

type Scored = { readonly level: Level; readonly scores: object };

async function denseBoard(options: DenseOptions): Promise<FlightLevel> {
  const result = await generateDense({ seed: 1, ...options });
  if (!result.ok) throw new Error(result.message);
  return result.level;
}

function scoreFlight(level: FlightLevel, withExtras = true): Scored {
  const extras = {
    explainedShare: true,
    reasoner: true,
    trapDepth: true,
    lookahead: 3,
    profile: true,
    idleParts: true,
  };
  const found = measure(level, withExtras ? extras : {});
  if (!found.solvable) return { level, scores: {} };
  const scores = {
    ...found,
    ...solve(level, { shortest: true }),
    decoys: found.estimate?.decoys.mean,
    searchEffort: found.searchEffort ?? found.estimate?.searchEffort.mean,
    trapDepth: found.trapDepth?.mean,
    reasonerWin: found.reasonerWin?.[2],
    bots: found.bots && Object.values(found.bots).filter(Boolean).length,
    profile: 1 + (found.profile?.findIndex(({ tight }) => tight > 0.5) ?? -1) || undefined,
    idleParts: found.idleParts?.length,
  };
  return { level, scores };
}

function writeSheet(name: string, levels: readonly Level[], options: SheetOptions): void {
  writeFileSync(new URL(`${name}.svg`, IMAGES), toSheet(levels, options));
}

function drawExtremes(pool: readonly Scored[], names: string, look: 'lines' | 'tiles'): void {
  for (const name of names.split(' ')) {
    const ranked = pool
      .map(({ level, scores }) => ({ level, score: (scores as Record<string, number>)[name] }))
      .filter(({ score }) => score !== undefined)
      .sort((a, b) => a.score - b.score);
    const pair = [ranked[0], ranked[ranked.length - 1]];
    const figure = (i: number) =>
      Number(pair[i].score.toPrecision(2)).toLocaleString('en', { maximumFractionDigits: 5 });
    writeSheet(
      `measures/${name}`,
      pair.map(({ level }) => level),
      { look, columns: 2, caption: (_, i) => `${i === 0 ? 'Low' : 'High'}: ${figure(i)}` },
    );
  }
}

const fixtures = (set: 'flight' | 'format-2' | 'speed-13' | 'dial') =>
  levelSet(set).map(({ level }) => parseLevel(level));
const withArrows = (least: number, most: number) => (level: Level) =>
  level.rules === 'flight' && level.arrows.length >= least && level.arrows.length <= most;
const scored = (levels: readonly Level[]) =>
  levels.map((level) => scoreFlight(level as FlightLevel));

mkdirSync(new URL('measures/', IMAGES), { recursive: true });

const dense = await Promise.all(
  [0.5, 2, 5, 9].map((decoys) =>
    denseBoard({ width: 14, height: 14, gates: { decoys: decoysBand(decoys) } }),
  ),
);
drawExtremes(
  dense.map((level) => scoreFlight(level, false)),
  'decoys searchEffort waves freeAtStart',
  'lines',
);

const small = scored(flightCampaign().filter(withArrows(6, 9)));
drawExtremes(small, 'freshShare tightShare tightFloor safety randomWin width solutions', 'tiles');
drawExtremes(small, 'grade reasonerWin lookaheadWin trapDepth bots profile', 'tiles');
drawExtremes(scored(fixtures('speed-13')), 'explainedShare', 'tiles');
const sliding = [...fixtures('flight'), ...fixtures('format-2')].filter(withArrows(5, 5));
drawExtremes(scored(sliding), 'minMoves idleParts', 'tiles');

const dials = ([...dialCampaign().slice(0, 12), ...fixtures('dial')] as DialLevel[])
  .filter(({ pieces }) => pieces.length >= 5 && pieces.length <= 20)
  .map((level) => ({ level, scores: analyze(level) }));
drawExtremes(dials, 'minTurns lockedShare blindStates', 'tiles');

const crown = readFileSync(
  new URL('../../../examples/pictures/crown.txt', import.meta.url),
  'utf8',
);
const picture = await denseBoard({
  mask: parseMask(crown),
  width: 34,
  gates: { decoys: decoysBand(10) },
});
writeFileSync(new URL('dense-board.svg', IMAGES), toSvg(picture, { look: 'lines' }));

const styles = [3, 25].flatMap((decoys) =>
  STYLES.map(async (style) => {
    const gates = { decoys: decoysBand(decoys) };
    const level = await denseBoard({ width: 20, height: 24, style, gates, seed: 0 });
    return { ...level, name: `${style}, ${decoys} decoys` };
  }),
);
writeSheet('dense-styles', await Promise.all(styles), {
  title: 'Each style of dense board, easy and hard',
  look: 'lines',
  columns: STYLES.length,
});
writeSheet('flight-campaign', flightCampaign(), { title: 'The flight campaign', columns: 12 });
writeSheet('dial-campaign', dialCampaign(), { title: 'The dial campaign' });
writeSheet('masters', masterCampaign(), { title: 'Masters', columns: 6 });
writeSheet('pictures', pictureCampaign(), { title: 'The pictures', look: 'lines' });
