// Carries out what the generator's review of a pack decides. The lock is always saved before the
// files that it describes, so a run that is cut short at any point can be finished by the next.
import { existsSync, readFileSync } from 'node:fs';
import { encode } from '@arrow-exodus/codec';
import type { Level } from '@arrow-exodus/core';
import { type PackEntry, type PackTask, verifyLevelAsync } from '@arrow-exodus/generator';
import {
  type LevelShape,
  type LockedLevel,
  makePlannedLevels,
  type PackPlace,
  type PlannedLevel,
  type Review,
  type ReviewOptions,
  recordOf,
  reviewPack,
} from '@arrow-exodus/generator/plan';
import { manifestOf } from '../export/output';
import type { Written } from '../export/writers';
import { type MaskSource, readMasks, readTerrain, type Spelling } from '../generation/shape-files';
import { EXIT } from '../terminal/exit-code';
import { replaceFile } from '../terminal/out-file';
import type { Terminal } from '../terminal/terminal';
import { openPool } from '../threads/pool';
import { moveLimitOf } from '../verification/move-limit';
import { fingerprintOf, type Lock } from './lock';
import { type Project, planError, portablePath, type Slot, withFileInErrors } from './project';
import type { Store } from './store';
import { formatOf, type PlanWriter, writerOf } from './writer';

const SAVE_MILLISECONDS = 2000;

const asField: Spelling = (name, value) => (value ? `"${name}": "${value}"` : `"${name}"`);

export class Builder {
  /** The numbers of the levels that this run made, and of those that it wrote from the lock or a file. */
  readonly made: number[] = [];
  readonly written: number[] = [];
  /** Whether a level that the review read has a move limit. */
  hasFoundLimit = false;
  readonly #project: Project;
  readonly #lock: Lock;
  readonly #store: Store;
  readonly #terminal: Terminal;
  readonly #slots: ReadonlyMap<number, Slot>;
  readonly #foundIds = new Map<number, unknown>();
  readonly #numbersById = new Map<unknown, number>();
  #writer: PlanWriter | undefined;
  #saveAt = Date.now() + SAVE_MILLISECONDS;

  constructor(project: Project, lock: Lock, store: Store, terminal: Terminal) {
    this.#project = project;
    this.#lock = lock;
    this.#store = store;
    this.#terminal = terminal;
    this.#slots = new Map(project.slots.map((slot) => [slot.planned.number, slot]));
  }

  /** @param isThorough reads and solves every level, whatever the lock says of it. */
  async review(options: ReviewOptions, isThorough: boolean): Promise<Review[]> {
    const { slots, plan } = this.#project;
    const files = new Set(slots.map(({ file }) => file));
    const places: PackPlace[] = [];
    for (const slot of slots) {
      const { planned, handMade, isInPlace } = slot;
      const locked = this.#lock.entries.get(planned.number)?.record;
      const found = await this.#store.find(slot, isThorough ? undefined : locked?.fingerprint);
      if (found?.level) this.#foundIds.set(planned.number, found.id);
      const source = isInPlace ? undefined : handMade?.level;
      const limit = this.#moveLimitOf(found ? found.level : source);
      this.hasFoundLimit ||= limit !== undefined;
      const fault =
        this.#faultOfMove(slot, found !== undefined, files) ??
        (typeof limit === 'object' ? limit.message : undefined);
      places.push({
        planned,
        locked,
        found: fault ? { fingerprint: '', fault } : found,
        source,
        moveLimit: typeof limit === 'number' ? limit : undefined,
        format: formatOf(plan, planned),
      });
    }
    return reviewPack(places, options);
  }

  async build(
    reviews: readonly Review[],
    workers: number | undefined,
    signal: AbortSignal,
  ): Promise<void> {
    for (const { planned, action, record, fault } of reviews) {
      if (action !== 'keep' || !record || fault) continue;
      const id = this.#foundIds.has(planned.number) && { id: this.#foundIds.get(planned.number) };
      this.#lock.update(planned.number, { record, file: this.#lockedPath(planned), ...id });
    }
    for (const [number, { id }] of this.#lock.entries) this.#numbersById.set(id, number);
    const toMake = reviews.filter(({ action }) => action === 'make').map(({ planned }) => planned);
    const toWrite = reviews.filter(({ action }) => action === 'write');
    for (const planned of toMake) {
      this.#writer ??= await writerOf(this.#project);
      this.#writer.checkCanHold(planned);
    }
    const shapeOf = await this.#shapesFor(toMake);
    const advance = this.#terminal.progress.count(toWrite.length + toMake.length);
    try {
      for (const { planned, record } of toWrite) {
        signal.throwIfAborted();
        await this.#write(planned, record as LockedLevel);
        this.written.push(planned.number);
        advance();
      }
      for await (const entry of this.#make(toMake, shapeOf, workers, signal)) {
        await this.#take(entry);
        advance();
      }
    } finally {
      this.#terminal.progress.stop();
      await this.#save(true);
    }
  }

  /** The manifest's file and text, if the plan has one and the file says something else. */
  staleManifest(): { file: string; text: string } | undefined {
    const { plan, pathOf, slots } = this.#project;
    if (!plan.manifest) return undefined;
    const file = pathOf(plan.manifest);
    const built = slots.flatMap(({ planned: { number }, file }) => {
      const { record, id } = this.#lock.entries.get(number) ?? {};
      return record ? [{ level: record.level, number, id, json: {}, file }] : [];
    });
    const text = manifestOf(
      built,
      built.map((level) => level.file),
      file,
    );
    return existsSync(file) && fingerprintOf(readFileSync(file)) === fingerprintOf(text)
      ? undefined
      : { file, text };
  }

  async writeManifest(): Promise<void> {
    const { file, text } = this.staleManifest() ?? {};
    if (!file || !text) return;
    if (existsSync(file) && fingerprintOf(readFileSync(file)) !== this.#lock.manifest) {
      throw planError(
        `${file} is not as build wrote it, and was left as it is. Delete it, or take "manifest" out of the plan`,
      );
    }
    await withFileInErrors(`cannot write ${file}`, () => replaceFile(file, text));
    this.#lock.manifest = fingerprintOf(text);
    await this.#lock.save();
  }

  #moveLimitOf(level: Pick<Level, 'meta'> | undefined) {
    const { moveLimit } = this.#project.plan;
    return level && moveLimit ? moveLimitOf(level, moveLimit) : undefined;
  }

  /** The plan may set a limit that a new board cannot be won within. */
  async #checkMoveLimit({ level, number, json }: Written): Promise<void> {
    const moveLimit = this.#moveLimitOf({ meta: { ...json, ...Object(json.meta) } });
    const fault =
      typeof moveLimit === 'number'
        ? (await verifyLevelAsync(level, { moveLimit })).misses[0]
        : moveLimit;
    if (!fault) return;
    const remedy = `In the plan, set "${this.#project.plan.moveLimit}" to a result, such as "{minMoves+2}"`;
    throw planError(`level ${number} was not written: ${fault.message}. ${remedy}`);
  }

  /** What would be left behind, if the plan now gives a level another file than the lock does. */
  #faultOfMove(slot: Slot, isFound: boolean, files: ReadonlySet<string>): string | undefined {
    const { number } = slot.planned;
    const { record, file } = this.#lock.entries.get(number) ?? {};
    const old = file && this.#project.pathOf(file);
    if (!record || !old || old === slot.file || !existsSync(old)) return undefined;
    if (slot.isInPlace && !record.own && !files.has(old))
      return `this level is built already, as ${file}. Delete that file, or put yours at the end of the plan`;
    if (isFound) return undefined;
    // In a file of many levels, a fingerprint stands for one level and not for the file.
    const isShared = [-1, 1].some((step) => this.#lock.entries.get(number + step)?.file === file);
    const isEdited = !isShared && fingerprintOf(readFileSync(old)) !== record.fingerprint;
    return record.own || isEdited ? `your own file for it is ${file}; move that here` : undefined;
  }

  async *#make(
    levels: readonly PlannedLevel[],
    shapeOf: (planned: PlannedLevel) => LevelShape,
    workers: number | undefined,
    signal: AbortSignal,
  ) {
    if (levels.length === 0) return;
    const boards = new Map<number, Level>();
    const lastAttempts = new Map<number, number>();
    for (const [number, { record, attempt = 0 }] of this.#lock.entries) {
      if (record) boards.set(number, record.level);
      lastAttempts.set(number, attempt);
    }
    const pool = openPool<PackTask, PackEntry>('makeLevel', levels.length, workers);
    const close = () => pool?.close();
    signal.addEventListener('abort', close);
    const { seed } = this.#project.plan;
    let next = 0;
    try {
      for await (const entry of makePlannedLevels(levels, {
        seed,
        boards,
        lastAttempts,
        shapeOf,
        pool,
        signal,
      })) {
        yield entry;
        next++;
        signal.throwIfAborted();
      }
    } catch (thrown) {
      signal.throwIfAborted();
      const { code, message } = thrown as { code?: string; message: string };
      if (!code || code === 'bad-plan') throw thrown;
      const { number, section } = levels[next];
      throw planError(`${this.#project.file}: sections[${section}], level ${number}: ${message}`);
    } finally {
      signal.removeEventListener('abort', close);
      if (!signal.aborted) await close();
    }
  }

  async #take(entry: PackEntry): Promise<void> {
    const { number, attempt } = entry;
    const { planned } = this.#slots.get(number) as Slot;
    if (entry.ok) {
      await this.#write(planned, recordOf(entry.level, planned));
      this.made.push(number);
    } else {
      const nearest = entry.nearest?.level;
      this.#terminal.record(EXIT.failed);
      await this.#terminal.warn([
        `level ${number}${nearest?.name ? `, ${nearest.name},` : ''} was not made: ${entry.message}`,
        ...(nearest ? [`  nearest miss: ${encode(nearest)}`] : []),
      ]);
    }
    this.#lock.update(number, { attempt });
  }

  async #write(planned: PlannedLevel, record: LockedLevel): Promise<void> {
    const { number } = planned;
    this.#writer ??= await writerOf(this.#project);
    const written = await this.#writer.writeLevel(record.level, planned);
    await this.#checkMoveLimit(written);
    const { id } = written;
    const other = this.#numbersById.get(id) ?? number;
    if (id !== undefined && other !== number) {
      const remedy = 'Give the plan a "first" number, or "set" the id, as in "{number+100}"';
      throw planError(
        `level ${number} would get the id ${JSON.stringify(id)}, which level ${other} has. ${remedy}`,
      );
    }
    this.#numbersById.set(id, number);
    const fingerprint = await this.#store.stage(
      this.#slots.get(number) as Slot,
      written,
      this.#writer,
    );
    const format = formatOf(this.#project.plan, planned);
    this.#lock.update(number, {
      record: { ...record, fingerprint, format },
      file: this.#lockedPath(planned),
      id,
    });
    if (Date.now() > this.#saveAt) await this.#save(false);
  }

  async #save(isLast: boolean): Promise<void> {
    await this.#lock.save();
    await this.#store.flush(isLast);
    // A longer lock takes longer to write, and so is written less often.
    this.#saveAt = Date.now() + Math.max(SAVE_MILLISECONDS, this.#lock.entries.size);
  }

  #lockedPath({ number }: PlannedLevel): string {
    return portablePath((this.#slots.get(number) as Slot).file, this.#project.file);
  }

  /** Reads the masks and rooms of some levels first, so that a wrong path is found at once. */
  async #shapesFor(
    levels: readonly PlannedLevel[],
  ): Promise<(planned: PlannedLevel) => LevelShape> {
    const { pathOf } = this.#project;
    const masks = new Map<string, MaskSource[]>();
    const rooms = new Map<string | undefined, readonly string[]>();
    const keyOf = ({ settings: { mask, colors, background } }: PlannedLevel) =>
      JSON.stringify([mask, colors, background]);
    for (const planned of levels) {
      const { mask, terrain } = planned.settings;
      if (terrain && !rooms.has(terrain)) rooms.set(terrain, await readTerrain(pathOf(terrain)));
      if (mask && !masks.has(keyOf(planned))) {
        masks.set(
          keyOf(planned),
          await readMasks(mask.map(pathOf), planned.settings, this.#terminal, asField),
        );
      }
    }
    return (planned) => {
      const { size, terrain } = planned.settings;
      const sources = masks.get(keyOf(planned));
      try {
        return {
          mask: sources?.[planned.maskTurn % sources.length](size),
          terrain: rooms.get(terrain),
        };
      } catch (error) {
        // It names its file, and may be for a later level than the one that is being made.
        throw planError((error as Error).message);
      }
    };
  }
}
