// The lock file has a line for each level. It holds the board as a share code, which every later
// release reads, where a seed would give another board.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { decode, decodeText, encode } from '@arrow-exodus/codec';
import type { Level } from '@arrow-exodus/core';
import type { LockedLevel } from '@arrow-exodus/generator/plan';
import { replaceFile } from '../terminal/out-file';
import { planError, withFileInErrors } from './project';

const FORMAT = 1;
/** A picture has at most 26 colours, so one letter names each arrow's. */
const FIRST_LETTER = 97;

/** One level's line. After a miss it has only the attempt. */
export interface LockEntry {
  readonly record?: LockedLevel;
  /** From the plan's folder. */
  readonly file?: string;
  /** As the level's file has it. */
  readonly id?: unknown;
  /** The last of the level's seeds that was tried. */
  readonly attempt?: number;
}

interface Line extends Omit<LockEntry, 'record'>, Omit<LockedLevel, 'level'> {
  readonly number: number;
  readonly code?: string;
  readonly colors?: readonly (string | null)[];
  readonly arrowColors?: string;
}

export class Lock {
  readonly file: string;
  readonly entries = new Map<number, LockEntry>();
  /** The fingerprint of the manifest as it was last written. */
  manifest: string | undefined;
  #saved = '';
  readonly #codes = new WeakMap<Level, string>();

  /** The lock that belongs to a plan. It is empty if there is no such file yet. */
  static async open(planFile: string): Promise<Lock> {
    const lock = new Lock(`${planFile.replace(/\.json$/i, '')}.lock`);
    if (existsSync(lock.file)) await withFileInErrors(lock.file, () => lock.#read());
    return lock;
  }

  private constructor(file: string) {
    this.file = file;
  }

  update(number: number, changes: LockEntry): void {
    this.entries.set(number, { ...this.entries.get(number), ...changes });
  }

  /** Writes the file, if anything has changed. */
  async save(): Promise<void> {
    const lines = [...this.entries]
      .sort(([a], [b]) => a - b)
      .map(([number, entry]) => JSON.stringify(this.#lineOf(number, entry)));
    const opening = JSON.stringify({ format: FORMAT, manifest: this.manifest }).slice(0, -1);
    const text = `${opening},"levels":[\n${lines.join(',\n')}\n]}\n`;
    if (text === this.#saved || lines.length === 0) return;
    await withFileInErrors(`cannot write ${this.file}`, () => replaceFile(this.file, text));
    this.#saved = text;
  }

  #read(): void {
    this.#saved = decodeText(readFileSync(this.file)).replaceAll('\r', '');
    if (/^<{7}/m.test(this.#saved)) {
      throw planError(
        `it has a merge conflict. Keep one side whole (git checkout --ours ${this.file}), and build again. ` +
          'Every level that has a file is kept',
      );
    }
    let json: { format: number; manifest?: string; levels: Line[] };
    try {
      json = JSON.parse(this.#saved);
      if (json.format === FORMAT) for (const line of json.levels) this.#readLine(line);
    } catch (error) {
      throw planError(`it is damaged (${(error as Error).message}). Restore it from git`);
    }
    if (json.format !== FORMAT) throw planError('it is from a later release; upgrade arrow-exodus');
    this.manifest = json.manifest;
  }

  #readLine({ number, file, id, attempt, code, colors, arrowColors, ...rest }: Line): void {
    if (!Number.isInteger(number) || this.entries.has(number))
      throw planError(`level ${number} is there twice`);
    this.update(number, { attempt });
    if (code === undefined) return;
    let level = decode(code);
    if (id !== undefined) level = { id: String(id), ...level };
    if (level.rules === 'flight' && colors && arrowColors) {
      const arrows = level.arrows.map((arrow, i) => {
        const color = colors[arrowColors.charCodeAt(i) - FIRST_LETTER];
        return color ? { ...arrow, meta: { color } } : arrow;
      });
      level = { ...level, arrows };
    }
    this.#codes.set(level, code);
    this.update(number, { file, id, record: { level, ...rest } });
  }

  #lineOf(number: number, { record, file, id, attempt }: LockEntry): Line {
    if (!record) return { number, attempt };
    const { level, fingerprint, format, own, madeWith, heldTo, misfit } = record;
    const code = this.#codes.get(level) ?? encode(level);
    this.#codes.set(level, code);
    const checks = { fingerprint, format, heldTo, misfit };
    return { number, file, id, own, code, ...coloursOf(level), attempt, madeWith, ...checks };
  }
}

/** A share code leaves out the arrows' colours. */
function coloursOf(level: Level): Pick<Line, 'colors' | 'arrowColors'> {
  const all = (level.rules === 'flight' ? level.arrows : []).map(({ meta }) => {
    const { color } = Object(meta);
    return typeof color === 'string' ? color : null;
  });
  if (!all.some(Boolean)) return {};
  const colors = [...new Set(all)];
  const letters = all.map((color) => String.fromCharCode(FIRST_LETTER + colors.indexOf(color)));
  return { colors, arrowColors: letters.join('') };
}

/** A short hash of a file or a value. Git may change line ends, and that is no edit. */
export function fingerprintOf(content: string | Uint8Array): string {
  const bytes = Buffer.from(content);
  const text = bytes.includes(0) ? bytes : bytes.toString('latin1').replaceAll('\r\n', '\n');
  return createHash('sha256').update(text).digest('hex').slice(0, 12);
}
