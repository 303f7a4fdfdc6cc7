import { readFileSync } from 'node:fs';
import { formatLike, resultsNeededBy } from '@arrow-exodus/codec';
import { fillValue } from '@arrow-exodus/codec/internal';
import { type Level, MECHANICS, type Mechanic } from '@arrow-exodus/core';
import type { Plan, PlannedLevel } from '@arrow-exodus/generator/plan';
import { solve } from '@arrow-exodus/solver';
import {
  adapterWriter,
  type Item,
  likeWriter,
  ownWriter,
  RESULTS,
  resultsOf,
  type Writer,
  type Written,
} from '../export/writers';
import { pathOptionsOf } from '../input/flags';
import { measureLevel } from '../pack/measure-level';
import { fingerprintOf } from './lock';
import { type Project, planError, withFileInErrors } from './project';

/** Writes a plan's levels as `export` would, each with its own fields. */
export interface PlanWriter {
  /** Refuses a level that would be made with a mechanic that the sample's format cannot hold. */
  checkCanHold(planned: PlannedLevel): void;
  writeLevel(level: Level, planned: PlannedLevel): Promise<Written>;
  writeFile(
    levels: readonly Written[],
    file: string,
    single?: PlannedLevel,
  ): Promise<string | Uint8Array>;
}

/** Stands for all that decides how a level's file is written, besides its board. */
export function formatOf(plan: Plan, { set }: PlannedLevel): string {
  const { like, drop, named, cells, head, yUp, adapter } = plan;
  return fingerprintOf(
    JSON.stringify([like, drop, named, cells, head, yUp, adapter, Object.entries(set).sort()]),
  ).slice(0, 8);
}

export async function writerOf({
  file,
  plan,
  pathOf,
  reading,
  adapter,
}: Project): Promise<PlanWriter> {
  const { like, drop } = plan;
  const options = pathOptionsOf(reading);
  const format =
    like &&
    (await withFileInErrors(`cannot use ${like} as a sample`, () =>
      formatLike(readFileSync(pathOf(like)), options),
    ));
  function writerFor(levels: readonly Level[], set = plan.set): Writer {
    if (format) return likeWriter(format, { set, drop });
    const own = ownWriter(levels, plan);
    return adapter.write ? adapterWriter(own, adapter.write, adapter.read, options) : own;
  }
  if (adapter.read && !adapter.write && !format)
    throw planError(`${plan.adapter}: to build levels, it has to export "write" too`);
  return {
    checkCanHold(planned) {
      const cause = format && whyNotHeld(planned, format.mechanics, like);
      if (cause) throw planError(`${file}: sections[${planned.section}]: ${cause}`);
    },
    async writeLevel(level, { number, set }) {
      const item = await itemOf(level, number, set);
      return explaining(number, () => {
        if (format) return writerFor([], set).writeLevel(item, 0);
        const own = withFields(item, set);
        if (own.rules === 'dial') return { level, number, id: own.id, json: { ...own } };
        // Measuring takes longer than making, so any other figure is written only if `set` asks.
        const figures = { arrows: own.arrows.length };
        return { ...writerFor([own]).writeLevel({ ...item, level: own, figures }, 0), level };
      });
    },
    writeFile: (levels, file, planned) =>
      explaining(levels[0].number, () =>
        writerFor([], planned?.set).writeFile(levels, { file, single: planned !== undefined }),
      ),
  };
}

function whyNotHeld(
  { number, kind, settings: { mechanics, chapter, traps } }: PlannedLevel,
  held: readonly Mechanic[],
  sample: string,
): string | undefined {
  if (kind === 'dial') return undefined;
  const isChosenForIt = !mechanics && (kind === 'flight' ? chapter !== 1 : Boolean(traps));
  const hasTails = kind === 'dense' || !mechanics;
  const lost = MECHANICS.filter(
    (name) => !held.includes(name) && (mechanics?.includes(name) || (name === 'tail' && hasTails)),
  );
  const cannot = `which the format of ${sample} cannot hold`;
  if (lost.length > 0) {
    const remedy =
      hasTails && !held.includes('tail')
        ? 'Make it a section of short arrows, with "mechanics": [] and no "decoys"'
        : 'Take that out of "mechanics"';
    return `level ${number} would have ${lost.join(', ')}, ${cannot}. ${remedy}`;
  }
  if (!isChosenForIt || held.includes('wall')) return undefined;
  const remedy = traps
    ? 'Take out "traps"'
    : 'For plain arrows, give the section "decoys" or "dense": true';
  return `level ${number} would have mechanics such as cracked walls, ${cannot}. ${remedy}`;
}

async function itemOf(level: Level, number: number, set: PlannedLevel['set']): Promise<Item> {
  const needed = resultsNeededBy(set);
  const unknown = needed.find((name) => !RESULTS.includes(name));
  if (unknown)
    throw planError(`set: there is no {${unknown}}. The results are ${RESULTS.join(', ')}`);
  if (needed.every((name) => name === 'solution'))
    return { level, number, solution: solve(level), figures: {} };
  const flags = { reasoner: needed.includes('grade') };
  return { level, number, ...(await measureLevel({ level, flags }, (search) => search({}))) };
}

/** With no sample, the maker's fields are the level's own data. */
function withFields(item: Item, set: PlannedLevel['set']): Level {
  const { level, number } = item;
  const facts = { ...resultsOf(item), number, id: level.id, name: level.name };
  const filled = Object.entries(set).map(([field, value]) => [field, fillValue(value, facts)]);
  const { id, name, ...fields } = Object.fromEntries(filled);
  const meta = Object.keys(fields).length > 0 && { meta: { ...Object(level.meta), ...fields } };
  return {
    ...level,
    ...(id !== undefined && { id: String(id) }),
    ...(name !== undefined && { name: String(name) }),
    ...meta,
  };
}

async function explaining<Result>(
  number: number,
  write: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await write();
  } catch (thrown) {
    const { fields, message } = thrown as Error & { fields?: string[] };
    if (!fields) throw planError(`cannot write level ${number}: ${message}`);
    const names = fields.map((name) => JSON.stringify(name)).join(', ');
    throw planError(
      `the sample has ${names}, which a new level cannot take from it. In the plan, give each a value, ` +
        `as in "set": { "maxMoves": "{minMoves+2}", "solution": "{solution}" }, or add "drop": [${names}]`,
    );
  }
}
