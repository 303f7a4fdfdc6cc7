import { encode, parseGrid } from '@arrow-exodus/codec';
import type { FlightLevel } from '@arrow-exodus/core';
import { type GenerateOptions, generate, type MeasuredLevel } from '@arrow-exodus/generator';
import { analyze } from '@arrow-exodus/solver';
import type { BakedRow } from '../../src/flight/baked-row';
import { levelId } from '../level-id';
import { requestsFor } from './requests';
import { suitsChapter } from './screen';
import { TUTORIALS, type Tutorial } from './tutorials';

/** A chapter's twelve rows. They depend on nothing but its number. */
export async function bakeChapter(
  chapter: number,
  report: (line: string) => void = () => {},
): Promise<BakedRow[]> {
  const made: MeasuredLevel[] = [];
  for (const [place, request] of requestsFor(chapter).entries()) {
    made.push(await firstToSuit(request, chapter, place, made));
    report(`flight chapter ${chapter}: ${made.length} made`);
  }
  // Neighbouring bands overlap, so the levels may be slightly out of order.
  made.sort((a, b) => a.analysis.freshShare - b.analysis.freshShare);
  return [
    ...TUTORIALS.filter((tutorial) => tutorial.chapter === chapter).map(({ grid, teaches }) =>
      rowOf(parseGrid(grid.join('\n')) as FlightLevel, teaches),
    ),
    ...made.map(({ level }) => rowOf(level)),
  ];
}

const MOST_TAKES = 100;

async function firstToSuit(
  request: GenerateOptions,
  chapter: number,
  place: number,
  earlier: readonly MeasuredLevel[],
): Promise<MeasuredLevel> {
  const slot = `${chapter}/${place}`;
  for (let take = 0; take < MOST_TAKES; take++) {
    const result = await generate({ ...request, seed: `${slot}/${take}` });
    if (!result.ok) throw new Error(`level ${slot} could not be made: ${result.message}`);
    const isNewRoom = earlier.every(({ level }) => stonesOf(level) !== stonesOf(result.level));
    if (isNewRoom && suitsChapter(result, chapter)) return result;
  }
  throw new Error(`level ${slot}: no seed gave a level that suits its chapter`);
}

function stonesOf({ terrain }: FlightLevel): string {
  return terrain.join('\n').replaceAll(/[^#\n]/g, '.');
}

function rowOf(level: FlightLevel, teaches?: Tutorial['teaches']): BakedRow {
  const analysis = analyze(level);
  if (!analysis.solvable) throw new Error(`the ${teaches} tutorial cannot be won`);
  const { width = 0, safety, tightShare, freshShare } = analysis;
  const row = [
    levelId(level),
    encode(level),
    thousandths(width),
    thousandths(safety),
    thousandths(tightShare),
    thousandths(freshShare),
  ] as const;
  return teaches ? [...row, teaches] : row;
}

function thousandths(measure: number): number {
  return Math.round(measure * 1000);
}
