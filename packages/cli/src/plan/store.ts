// The files of a built pack: one for each level, or one for them all.
import { existsSync, readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { boardId, decodeText, formatLike } from '@arrow-exodus/codec';
import type { Level } from '@arrow-exodus/core';
import type { FoundLevel } from '@arrow-exodus/generator/plan';
import { isPattern } from '../export/output';
import type { Written } from '../export/writers';
import { pathOptionsOf } from '../input/flags';
import type { Input } from '../input/input';
import { readFile } from '../input/read-inputs';
import { replaceFile } from '../terminal/out-file';
import { fingerprintOf } from './lock';
import { faultIn, type Project, planError, type Slot, withFileInErrors } from './project';
import type { PlanWriter } from './writer';

type Json = Record<string, unknown>;

/** A level as it was found, with its id in the file's own type. */
export interface Found extends FoundLevel {
  readonly id?: unknown;
}

export interface Store {
  /** What stands in a slot. If it has the `trusted` fingerprint, the level is left out. */
  find(slot: Slot, trusted?: string): Promise<Found | undefined>;
  /** Gets a level ready to be written, and gives the fingerprint that it will have. */
  stage(slot: Slot, written: Written, writer: PlanWriter): Promise<string>;
  /** Writes what was staged. */
  flush(isLast: boolean): Promise<void>;
}

export async function storeOf(project: Project): Promise<Store> {
  if (isPattern(project.plan.out)) return new FilePerLevel(project);
  const file = project.pathOf(project.plan.out);
  const bytes = existsSync(file)
    ? await withFileInErrors(file, () => readFileSync(file))
    : undefined;
  return new OneFile(project, file, bytes, bytes ? await inputsIn(file, bytes, project) : []);
}

class FilePerLevel implements Store {
  readonly #project: Project;
  readonly #staged = new Map<string, string | Uint8Array>();
  /** The fingerprint of each file when the run began. */
  readonly #found = new Map<string, string>();

  constructor(project: Project) {
    this.#project = project;
  }

  async find({ file, handMade, isInPlace }: Slot, trusted?: string) {
    if (handMade && isInPlace)
      return foundIn(handMade, fingerprintOf(JSON.stringify(handMade.level)), trusted);
    if (!existsSync(file)) return undefined;
    const bytes = await withFileInErrors(file, () => readFileSync(file));
    const fingerprint = fingerprintOf(bytes);
    this.#found.set(file, fingerprint);
    if (fingerprint === trusted) return { fingerprint };
    const inputs = await inputsIn(file, bytes, this.#project);
    const faulty = inputs.find(faultIn);
    if (!faulty && inputs.length > 1)
      return { fingerprint, fault: `it holds ${inputs.length} levels, and should hold one` };
    return foundIn(faulty ?? inputs[0], fingerprint);
  }

  async stage({ file, planned }: Slot, written: Written, writer: PlanWriter) {
    const content = await writer.writeFile([written], file, planned);
    this.#staged.set(file, content);
    return fingerprintOf(content);
  }

  async flush() {
    for (const [file, content] of this.#staged) {
      this.#staged.delete(file);
      await replaceUnlessChanged(file, content, this.#found.get(file));
    }
  }
}

class OneFile implements Store {
  readonly #project: Project;
  readonly #file: string;
  readonly #bytes: Buffer | undefined;
  readonly #inputs: readonly Input[];
  readonly #levels: Written[];
  #writer: PlanWriter | undefined;

  constructor(project: Project, file: string, bytes: Buffer | undefined, inputs: readonly Input[]) {
    const broken = inputs.find(({ json }) => json === undefined);
    if (broken)
      throw planError(`${file}: ${faultIn(broken) ?? 'a file of several levels has to be JSON'}`);
    this.#project = project;
    this.#file = file;
    this.#bytes = bytes;
    this.#inputs = inputs;
    const jsons = (bytes && listIn(decodeText(bytes))) ?? inputs.map(({ json }) => json as Json);
    const { first = 1 } = project.plan;
    this.#levels = inputs.map(({ level }, i) => ({
      level: level as Level,
      number: first + i,
      id: level?.id,
      json: jsons[i],
    }));
  }

  async find(slot: Slot, trusted?: string) {
    const index = this.#indexOf(slot);
    const input = this.#inputs[index];
    return input && foundIn(input, fingerprintOfJson(this.#levels[index].json), trusted);
  }

  async stage(slot: Slot, written: Written, writer: PlanWriter) {
    this.#levels[this.#indexOf(slot)] = written;
    this.#writer = writer;
    return fingerprintOfJson(written.json);
  }

  async flush(isLast: boolean) {
    // A level's number is its place in the file, so those after a miss wait in the lock.
    const gap = Array.from(this.#levels).findIndex((level) => !level);
    const levels = gap < 0 ? this.#levels : this.#levels.slice(0, gap);
    if (!isLast || !this.#writer || levels.length === 0) return;
    const content = await this.#contentOf(levels, this.#writer);
    const readBack = await inputsIn(this.#file, Buffer.from(content), this.#project);
    const idOf = (level?: Level) => level && boardId(level);
    const changed = levels.find(({ level }, i) => idOf(level) !== idOf(readBack[i]?.level));
    if (changed) {
      const cause = `level ${changed.number} would read back as another board`;
      throw planError(
        `${this.#file} was not written, because ${cause}. If the plan's format has changed, add --rewrite`,
      );
    }
    await replaceUnlessChanged(this.#file, content, this.#bytes && fingerprintOf(this.#bytes));
  }

  async #contentOf(levels: readonly Written[], writer: PlanWriter) {
    const { plan, reading } = this.#project;
    const jsons = levels.map(({ json }) => json);
    if (isJsonLines(this.#file)) return jsons.map((json) => `${JSON.stringify(json)}\n`).join('');
    const bytes = this.#bytes;
    if (!plan.like || !bytes) return writer.writeFile(levels, this.#file);
    // The maker's file may have fields of its own beside the levels, which the sample lacks.
    const { set, drop } = plan;
    return withFileInErrors(this.#file, () =>
      formatLike(bytes, pathOptionsOf(reading)).toText(jsons, { set, drop }),
    );
  }

  #indexOf({ planned }: Slot): number {
    return planned.number - (this.#project.plan.first ?? 1);
  }
}

export const isJsonLines = (file: string) => /\.(jsonl|ndjson)$/i.test(file);

/** The levels of a JSON document as they stand in it. Nothing for JSON Lines or a lone level. */
export function listIn(text: string): Json[] | undefined {
  try {
    const json = JSON.parse(text);
    return Array.isArray(json) ? json : json.levels;
  } catch {
    return undefined;
  }
}

/** A document states the order of cells once, where a lone level states it for itself. */
function fingerprintOfJson({ cells, head, yUp, ...json }: Json): string {
  return fingerprintOf(JSON.stringify(typeof cells === 'string' ? json : { cells, ...json }));
}

async function inputsIn(file: string, bytes: Buffer, { reading }: Project): Promise<Input[]> {
  const inputs: Input[] = [];
  for await (const input of readFile(file, reading, () => Readable.from([bytes])))
    inputs.push(input);
  return inputs;
}

function foundIn(input: Input, fingerprint: string, trusted?: string): Found {
  if (fingerprint === trusted) return { fingerprint };
  const { id } = Object(input.json);
  return {
    fingerprint,
    level: input.level,
    fault: faultIn(input),
    id: typeof id === 'number' ? id : input.level?.id,
  };
}

/** A long build gives the maker time to save a file in an editor. */
async function replaceUnlessChanged(
  file: string,
  content: string | Uint8Array,
  found: string | undefined,
) {
  if (existsSync(file) && fingerprintOf(readFileSync(file)) !== found) {
    throw planError(`${file} changed during the build, and was left as it is. Run the build again`);
  }
  await withFileInErrors(`cannot write ${file}`, () => replaceFile(file, content));
}
