import { writeFileSync } from 'node:fs';
import { parseGrid } from '@arrow-exodus/codec';
import { type FlightLevel, mechanicsOf } from '@arrow-exodus/core';
import { checkGates, generate } from '@arrow-exodus/generator';
import { analyze } from '@arrow-exodus/solver';
import { masterCampaign } from '../../src/masters/campaign';
import { writeSheet } from '../sheet';
import { restsOn } from './idea';
import { LINEUP } from './lineup';
import { type Request, requestFor } from './requests';
import { type Baked, sourceOf } from './source';
import { TUTORIALS } from './tutorials';

const MOST_TAKES = 200;
/** A search that runs longer gives up its tidy look, so a new seed is the better way on. */
const BUDGET = 12_000;

/** Fills each slot. A board that still suits one stays, and so do the players' records on it. */
export async function bakeMasters(known = masterCampaign()): Promise<void> {
  const chapters: Baked[][] = [];
  for (let chapter = 1; chapter <= LINEUP.length; chapter++) {
    const levels = (await levelsOf(chapter, known)).sort((a, b) => ease(b) - ease(a));
    chapters.push([...tutorialsOf(chapter), ...levels.map((level) => ({ level }))]);
  }
  writeFileSync('src/masters/baked.ts', sourceOf(chapters));
  const named = chapters.flatMap((baked, index) =>
    baked.map(({ level }, place) => ({ ...level, name: `M${index + 1}-${place + 1}` })),
  );
  writeSheet('masters', named, { title: 'Masters', columns: 6 });
}

export function tutorialsOf(chapter: number): Baked[] {
  return TUTORIALS.filter((each) => each.chapter === chapter).map(({ grid, teaches }) => ({
    level: parseGrid(grid.join('\n')) as FlightLevel,
    teaches,
  }));
}

async function levelsOf(chapter: number, known: readonly FlightLevel[]): Promise<FlightLevel[]> {
  const levels: FlightLevel[] = [];
  for (const request of LINEUP[chapter - 1].map((slot) => requestFor(chapter, slot))) {
    const slot = `${chapter}/${levels.length}`;
    const isWanted = (level: FlightLevel) =>
      levels.every((earlier) => stonesOf(earlier) !== stonesOf(level)) && suits(level, request);
    const kept = known.find(isWanted);
    levels.push(kept ?? (await firstTo(isWanted, request, slot)));
    if (!kept) console.log(`masters ${slot}: a new board`);
  }
  return levels;
}

/** Few parts are best, so a slot gets more arrows only when it has had its tries with fewer. */
export function arrowsFor(take: number): number {
  return [9, 10, 11, 11, 12, 12, 13][take % 7];
}

async function firstTo(
  isWanted: (level: FlightLevel) => boolean,
  { options }: Request,
  slot: string,
): Promise<FlightLevel> {
  for (let take = 0; take < MOST_TAKES; take++) {
    const seed = `${slot}/${take}`;
    const result = await generate({ ...options, arrows: arrowsFor(take), seed, budget: BUDGET });
    if (result.ok && isWanted(result.level)) return result.level;
  }
  throw new Error(`masters ${slot}: no seed gave a level that suits the slot`);
}

export function suits(level: FlightLevel, { options, idea }: Request): boolean {
  return (
    mechanicsOf(level).every((mechanic) => options.mechanics?.includes(mechanic)) &&
    checkGates(level, options.gates).length === 0 &&
    restsOn(level, idea)
  );
}

function stonesOf({ terrain }: FlightLevel): string {
  return terrain.join('\n').replaceAll(/[^#\n]/g, '.');
}

/** The chance of a win for reasoner 3. */
function ease(level: FlightLevel): number {
  const analysis = analyze(level, { reasoner: true });
  return (analysis.solvable && analysis.reasonerWin?.[3]) || 0;
}
