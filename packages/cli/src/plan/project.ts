// A plan on disk: its file, the hand-made levels that it names, and where each level belongs.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { decodeText } from '@arrow-exodus/codec';
import { fillPattern } from '@arrow-exodus/codec/internal';
import { codedError, type OptionError } from '@arrow-exodus/core/internal';
import {
  type Plan,
  type PlannedLevel,
  parsePlan,
  plannedLevels,
  type Section,
} from '@arrow-exodus/generator/plan';
import { isPattern } from '../export/output';
import { type AdapterModule, loadAdapter, passingOurFormats } from '../input/adapter';
import { isFolder } from '../input/find-files';
import { pathOptionsOf } from '../input/flags';
import { describePlace, type Input } from '../input/input';
import { type ReadOptions, readInputs } from '../input/read-inputs';
import { systemMessageOf } from '../terminal/out-file';
import type { Terminal } from '../terminal/terminal';

export const PLAN_FILE = 'arrow-exodus.json';

/** One level of a plan, and the file that holds it. */
export interface Slot {
  readonly planned: PlannedLevel;
  readonly file: string;
  /** A hand-made level from one of the section's `files`. */
  readonly handMade?: Input;
  /** True if that file lies among the pack's own, and so is used as it is and not copied. */
  readonly isInPlace?: boolean;
}

export interface Project {
  readonly file: string;
  readonly plan: Plan;
  readonly slots: readonly Slot[];
  readonly reading: ReadOptions;
  readonly adapter: AdapterModule;
  /** One of the plan's paths, as seen from the working folder. */
  pathOf(path: string): string;
}

/** An error in a plan or its files. The command prints it, and exits with 2. */
export function planError(message: string): Error {
  return codedError('bad-plan', message);
}

/** @param target a plan, or the folder that has one. */
export async function openProject(target: string, terminal: Terminal): Promise<Project> {
  const file = isFolder(target) ? join(target, PLAN_FILE) : target;
  if (!existsSync(file))
    throw planError(`there is no ${file}. To write one, run: arrow-exodus init`);
  const pathOf = (path: string) => {
    // A plan that was written on Windows is built on other systems too.
    const portable = path.replaceAll('\\', '/');
    return isAbsolute(portable) ? join(portable) : join(dirname(file), portable);
  };
  const plan = await withFileInErrors(file, () =>
    checkOut(parsePlan(decodeText(readFileSync(file)))),
  );
  const { adapter: module } = plan;
  const adapter = module ? await withFileInErrors(module, () => loadAdapter(pathOf(module))) : {};
  const reading = {
    ...pathOptionsOf(plan),
    ignoreFields: harmlessFields(pathOptionsOf(plan).ignoreFields, setsIn(plan)),
    exclude: plan.exclude,
    adapter: adapter.read,
  };
  const project = { file, plan, reading, adapter, pathOf, slots: [] };

  const handMade: Input[][] = [];
  for (const section of plan.sections) handMade.push(await handMadeIn(section, project, terminal));
  const sections = plan.sections.map((section, i) => ({ count: handMade[i].length, ...section }));
  const levels = await withFileInErrors(file, () => plannedLevels({ ...plan, sections }));
  const slots = levels.map((planned): Slot => {
    const input = handMade[planned.section].shift();
    const isInPlace = input && isAmongPack(input.file, project);
    const own = pathOf(fillPattern(plan.out, { number: planned.number }));
    return { planned, file: isInPlace ? input.file : own, handMade: input, isInPlace };
  });
  refuseSharedFiles(slots, file);
  return { ...project, slots };
}

/** Runs some work, and puts a file's name before any error. */
export async function withFileInErrors<Result>(
  file: string,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const { option, detail } = error as OptionError;
    throw planError(`${file}: ${option === 'plan' ? detail : systemMessageOf(error)}`);
  }
}

function checkOut(plan: Plan): Plan {
  const { out, manifest, adapter } = plan;
  if (/[{}]/.test(out.replace(/\{number(:\d+)?\}/g, ''))) {
    throw planError(
      'out: only {number} or {number:4} can stand in it, as a level keeps its file for good',
    );
  }
  if (!isPattern(out) && (manifest || adapter)) {
    throw planError(
      `${manifest ? 'manifest' : 'adapter'}: it needs one file a level, so put {number} in "out"`,
    );
  }
  return plan;
}

/** The fields to ignore. One that the maker sets needs no second mention. */
export function harmlessFields(ignored: readonly string[] = [], sets: Plan['set'][]): string[] {
  const names = sets.flatMap((fields) => Object.keys(fields ?? {}));
  return [...new Set([...ignored, ...names.map((name) => name.replace(/^.*\./, ''))])];
}

function setsIn({ set, sections }: Plan): Plan['set'][] {
  const parts = sections.flatMap((section) => [section, ...section.every.map(([, part]) => part)]);
  return [set, ...parts.map((part) => part.set)];
}

function refuseSharedFiles(slots: readonly Slot[], planFile: string): void {
  const own = new Map(
    slots.filter((slot) => slot.isInPlace).map((slot) => [resolve(slot.file), slot]),
  );
  for (const { file, planned, isInPlace } of slots) {
    const other = !isInPlace && own.get(resolve(file));
    if (!other) continue;
    throw planError(
      `${planFile}: level ${planned.number} would be written to ${file}, which is your level ${other.planned.number}. ` +
        'Rename that file, or give the plan another "first" number',
    );
  }
}

/** The levels of a section's `files`. There are none to read if `files` is `out` itself. */
async function handMadeIn(
  { files, count }: Section,
  project: Project,
  terminal: Terminal,
): Promise<Input[]> {
  if (!files) return [];
  const { plan, pathOf, reading } = project;
  const place = `${project.file}: the section with ${files[0]}`;
  if (files.length === 1 && pathOf(files[0]) === pathOf(plan.out)) {
    if (count === undefined)
      throw planError(`${place} needs a "count" of the levels that are yours`);
    return [];
  }
  const adapter = reading.adapter && passingOurFormats(reading.adapter);
  const paths = files.map(pathOf);
  const inputs: Input[] = [];
  for await (const input of readInputs(paths, { ...reading, adapter }, terminal)) {
    if (inputs.length === count) break;
    const fault = faultIn(input);
    if (fault) throw planError(`${describePlace(input)}: ${fault}`);
    const isBesideOut = resolve(dirname(input.file)) === resolve(dirname(pathOf(plan.out)));
    if (count === undefined && isBesideOut && isPattern(plan.out) && !paths.includes(input.file)) {
      throw planError(
        `${place} needs a "count", or it would take in the levels that are built there`,
      );
    }
    inputs.push(input);
  }
  if (inputs.length < (count ?? 0))
    throw planError(`${place} has ${inputs.length} levels, not ${count}`);
  return inputs;
}

function isAmongPack(file: string, { plan, pathOf }: Project): boolean {
  if (!isPattern(plan.out)) return false;
  const folder = dirname(pathOf(plan.out.replace(/\{.*/, '_')));
  const isPlanFolder = resolve(folder) === resolve(pathOf('.'));
  return isPlanFolder ? resolve(dirname(file)) === resolve(folder) : isUnder(file, folder);
}

export function isUnder(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** A path as a plan or a lock spells it. */
export function portablePath(path: string, planFile: string): string {
  return relative(dirname(planFile), path).replaceAll(sep, '/');
}

/** Why an input is no level that can be judged, if it is not. */
export function faultIn({ error, ignored }: Input): string | undefined {
  if (error) return error.message;
  if (!ignored?.length) return undefined;
  const names = ignored.map(({ field }) => JSON.stringify(field)).join(', ');
  return `unknown fields may be rules: ${names}. If they do not affect play, add them to the plan's "ignoreFields"`;
}
