import { writeFileSync } from 'node:fs';
import { parseGrid } from '@arrow-exodus/codec';
import { type FlightLevel, mechanicsOf } from '@arrow-exodus/core';
import { checkGates, type FlightResult, generate, refine } from '@arrow-exodus/generator';
import { analyze } from '@arrow-exodus/solver';
import { masterCampaign } from '../../src/masters/campaign';
import { writeSheet } from '../sheet';
import { hasFewParts, restsOn } from './idea';
import { LINEUP } from './lineup';
import { type Request, requestFor } from './requests';
import { type Baked, sourceOf } from './source';
import { TUTORIALS } from './tutorials';

const MOST_TAKES = 200;
/** A search that runs longer gives up its tidy look, so a new seed is the better way on. */
const BUDGET = 8000;
/** Enough to finish a near miss, and too little to spoil its look. */
const FINISHING_BUDGET = 3000;
/** By take. Few parts are best, so a slot gets more arrows only after its tries with fewer. */
const ARROWS = [10, 11, 11, 12, 12, 13];

/** A place in the lineup, and its board once it has one. */
interface Place {
  readonly chapter: number;
  readonly name: string;
  readonly request: Request;
  level?: FlightLevel;
}

/**
 * Fills each slot. A board that still suits one stays, and so do the players' records on it. Each
 * new board is saved as it is found, so a bake that is stopped goes on where it was.
 */
export async function bakeMasters(): Promise<void> {
  const places: Place[] = LINEUP.flatMap((slots, index) =>
    slots.map((slot, place) => {
      const chapter = index + 1;
      return { chapter, name: `${chapter}/${place}`, request: requestFor(chapter, slot) };
    }),
  );
  const known = masterCampaign();
  for (const place of places) place.level = known.find((level) => suits(level, place, places));
  const open = () => places.filter(({ level }) => !level);
  // The slots take turns, so that a stubborn one holds up no other.
  for (let take = 0; take < MOST_TAKES; take++) {
    for (const place of open()) {
      const result = await attempt(place, take);
      if (result.ok && suits(result.level, place, places)) {
        place.level = result.level;
        save(places);
      }
      const fault = result.ok ? 'a repeated room, or no clear idea' : result.message;
      console.log(`masters ${place.name}, take ${take}: ${place.level ? 'a new board' : fault}`);
    }
  }
  const [empty] = open();
  if (empty) throw new Error(`masters ${empty.name}: no seed gave a level that suits the slot`);
  save(places);
}

function save(places: readonly Place[]): void {
  const chapters = LINEUP.map((_, index): Baked[] => [
    ...tutorialsOf(index + 1),
    ...boardsOf(index + 1, places)
      .map((level) => ({ level, ease: easeOf(level) }))
      .sort((a, b) => b.ease - a.ease),
  ]);
  writeFileSync('src/masters/baked.ts', sourceOf(chapters));
  const named = chapters.flatMap((baked, index) =>
    baked.map(({ level }, place) => ({ ...level, name: `M${index + 1}-${place + 1}` })),
  );
  writeSheet('masters', named, { title: 'Masters', columns: 6 });
}

function tutorialsOf(chapter: number): Baked[] {
  return TUTORIALS.filter((each) => each.chapter === chapter).map(({ grid, teaches }) => ({
    level: parseGrid(grid.join('\n')) as FlightLevel,
    teaches,
  }));
}

function boardsOf(chapter: number, places: readonly Place[]): FlightLevel[] {
  return places.flatMap((place) => (place.chapter === chapter && place.level) || []);
}

async function attempt({ name, request }: Place, take: number): Promise<FlightResult> {
  const { options } = request;
  const seed = `${name}/${take}`;
  const arrows = ARROWS[take % ARROWS.length];
  const result = await generate({ ...options, arrows, seed, budget: BUDGET });
  if (result.ok || !result.nearest) return result;
  return refine(result.nearest.level, { gates: options.gates, seed, budget: FINISHING_BUDGET });
}

function suits(level: FlightLevel, { chapter, request }: Place, places: readonly Place[]): boolean {
  const { options, idea } = request;
  return (
    mechanicsOf(level).every((mechanic) => options.mechanics?.includes(mechanic)) &&
    boardsOf(chapter, places).every((other) => stonesOf(other) !== stonesOf(level)) &&
    hasFewParts(level) &&
    checkGates(level, options.gates).length === 0 &&
    restsOn(level, idea)
  );
}

function stonesOf({ terrain }: FlightLevel): string {
  return terrain.join('\n').replaceAll(/[^#\n]/g, '.');
}

/** The chance of a win for reasoner 3. */
function easeOf(level: FlightLevel): number {
  const analysis = analyze(level, { reasoner: true });
  return (analysis.solvable && analysis.reasonerWin?.[3]) || 0;
}
