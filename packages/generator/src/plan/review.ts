// Decides, for each level of a plan, whether to keep its file, write it from the lock or make a new
// level. The rule behind every branch is that a built level changes only when its maker asks.
//
//   file        lock    then
//   as written  yes     keep it
//   edited      either  keep it and check it; from now on it is the maker's own
//   missing     yes     write the same board again
//   missing     no      copy the hand-made level, or make one
import { type Level, mechanicsOf, OptionError } from '@arrow-exodus/core';
import {
  ASYNC_CHECKS,
  type AsyncOptions,
  aBoolean,
  aList,
  arrayOf,
  checkOptions,
  integerFrom,
  progressOf,
} from '@arrow-exodus/core/internal';
import { hashOf, SeenBoards } from '../pack/identity';
import { describeBand, rounded } from '../requirements/bands';
import type { Miss } from '../requirements/misses';
import type { Requirements } from '../requirements/requirements';
import { verifyLevelAsync } from '../requirements/verify';
import type { PlannedLevel } from './planned-levels';
import { given, requirementsOf } from './settings';

/** What the lock records of one level. */
export interface LockedLevel {
  readonly level: Level;
  /** Changes when the level's file does. Absent until the file is written. */
  readonly fingerprint?: string;
  /** Stands for the settings with which the file was written. */
  readonly format?: string;
  /** True if the maker wrote or edited the file. */
  readonly own?: boolean;
  /** The settings that it was made with and that no measure shows, such as its style. */
  readonly madeWith?: Readonly<Record<string, unknown>>;
  /** Stands for what the plan asked when the level was last held to it, so that this is done once. */
  readonly heldTo?: string;
  /** Why it did not fit then. */
  readonly misfit?: string;
}

/** A level's file as it is now. It need not be parsed if its fingerprint is the lock's. */
export interface FoundLevel {
  readonly fingerprint: string;
  readonly level?: Level;
  /** Why it cannot be read. */
  readonly fault?: string;
}

/** One place in a pack, with all that is known of it. */
export interface PackPlace {
  readonly planned: PlannedLevel;
  readonly locked?: LockedLevel;
  readonly found?: FoundLevel;
  /** A hand-made level from elsewhere, to copy into the pack. */
  readonly source?: Level;
  /** The most moves in which the level that was found, or else the source, has to be won. */
  readonly moveLimit?: number;
  /** Stands for the settings with which its file would be written now. */
  readonly format?: string;
}

/** What to do about one place. */
export interface Review {
  readonly planned: PlannedLevel;
  /** To `write` is to write the level of `record`. */
  readonly action: 'keep' | 'write' | 'make';
  /** What the lock should hold. For a level to make, that is the old one until the new is made. */
  readonly record?: LockedLevel;
  /** Why the level cannot be shipped. */
  readonly fault?: string;
  /** Why the level, though sound, is not what the plan asks for now. */
  readonly misfit?: string;
  /** True if its file was written with other fields or in another format than the plan's. */
  readonly isStale?: boolean;
}

/** Settings for `reviewPack`. */
export interface ReviewOptions extends AsyncOptions {
  /** The numbers of the levels to replace. */
  readonly reroll?: readonly number[];
  /** Writes stale files again, with the same boards. */
  readonly rewrite?: boolean;
}

/**
 * Decides what a build must do for each place in a pack. Each level that was parsed from its file
 * is solved and compared with the others. The rest are taken on the lock's word.
 *
 * @throws {OptionError} for a bad option, such as a level to reroll that is not in the plan or is
 * the maker's own.
 */
export async function reviewPack(
  places: readonly PackPlace[],
  settings?: ReviewOptions,
): Promise<Review[]> {
  const checks = { ...ASYNC_CHECKS, reroll: arrayOf(integerFrom(0)), rewrite: aBoolean };
  const options = checkOptions(settings, checks);
  aList(places, 'places');
  const numbers = new Set(places.map(({ planned }) => planned.number));
  const stray = options.reroll?.find((number) => !numbers.has(number));
  if (stray !== undefined) throw new OptionError('reroll', `the plan has no level ${stray}`);

  const reviews: Review[] = [];
  const proposals = places.map((place) => proposalFor(place, options));
  const repeats = repeatsAmong(proposals);
  for (const [i, { isNew, toCheck, ...review }] of proposals.entries()) {
    const { planned, record, action } = review;
    const { locked, source } = places[i];
    const fault =
      review.fault ??
      repeats.get(planned.number) ??
      (toCheck && (await faultOf(toCheck, places[i], isNew, options)));
    // The lock keeps the last sound board, so that deleting a spoilt file brings it back.
    if (fault) reviews.push({ planned, action: 'keep', record: locked, fault });
    else if (!record || action === 'make') reviews.push(review);
    else {
      const heldTo = demandsOf(planned);
      const misfit =
        record.heldTo === heldTo ? record.misfit : await misfitOf(record, planned, options);
      const hasNewSource = source && !record.own && !isSameBoard(source, record.level);
      const remark = hasNewSource ? 'the plan has another hand-made level here now' : misfit;
      reviews.push({ ...review, record: { ...record, heldTo, misfit }, misfit: remark });
    }
    options.onProgress?.(progressOf('review', i + 1, places.length));
  }
  return reviews;
}

interface Proposal extends Review {
  /** A level that is not taken on the lock's word. */
  readonly toCheck?: Level;
  /** Whether the lock has not seen this file or this source before. */
  readonly isNew?: boolean;
}

function proposalFor(place: PackPlace, { reroll, rewrite }: ReviewOptions): Proposal {
  const { planned, locked, found, source, format } = place;
  const isEdited = found !== undefined && found.fingerprint !== locked?.fingerprint;
  const isOwn = found !== undefined && (isEdited || locked?.own === true);
  const isAdopted = !planned.kind && !source;
  const isRerolled = reroll?.includes(planned.number);
  if (isRerolled && (isOwn || isAdopted)) {
    const remedy = isAdopted ? '' : '. To replace it all the same, delete it first';
    throw new OptionError('reroll', `level ${planned.number} was made or edited by hand${remedy}`);
  }
  if (found?.fault) return { planned, action: 'keep', fault: found.fault };
  if (isAdopted && !found)
    return { planned, action: 'keep', fault: 'this hand-made level is missing' };
  if (isEdited) {
    const record = { level: found.level as Level, fingerprint: found.fingerprint, own: true };
    return { planned, action: 'keep', record, toCheck: found.level, isNew: true };
  }
  if (!locked || isRerolled) {
    if (!source) return { planned, action: 'make', record: locked };
    return { planned, action: 'write', record: { level: source }, toCheck: source, isNew: true };
  }
  const isStale = !isOwn && locked.format !== format;
  if (found && !(isStale && rewrite))
    return { planned, action: 'keep', record: locked, toCheck: found.level, isStale };
  // A hand-made level has fields that the lock does not record.
  const level = source && isSameBoard(source, locked.level) ? source : locked.level;
  return { planned, action: 'write', record: { ...locked, level, own: undefined } };
}

/** For each level that repeats a board or an id, which. The one to blame is the one that came later. */
function repeatsAmong(proposals: readonly Proposal[]): Map<number, string> {
  const repeats = new Map<number, string>();
  if (!proposals.some(({ toCheck }) => toCheck)) return repeats;
  const seen = new SeenBoards();
  const ids = new Map<string | undefined, number>();
  const rank = ({ action, isNew }: Proposal) => (action === 'write' ? 2 : Number(isNew === true));
  for (const { planned, action, record, toCheck } of [...proposals].sort(
    (a, b) => rank(a) - rank(b),
  )) {
    const level = toCheck ?? record?.level;
    const earlier = level && action !== 'make' ? seen.add(level, planned.number) : undefined;
    if (earlier !== undefined)
      repeats.set(planned.number, `it is the same board as level ${earlier}`);
    // A level that is yet to be written gets its id then.
    const id = action === 'keep' ? level?.id : undefined;
    if (id !== undefined && ids.has(id) && earlier === undefined)
      repeats.set(planned.number, `it has the id of level ${ids.get(id)}`);
    ids.set(id, planned.number);
  }
  return repeats;
}

async function faultOf(
  level: Level,
  { planned: { kind, settings }, moveLimit }: PackPlace,
  isNew = false,
  { signal }: AsyncOptions = {},
) {
  const noTraps = isNew && (kind === 'dense' ? !settings.traps : settings.noTraps);
  const { misses } = await verifyLevelAsync(level, { noTraps, moveLimit }, { signal });
  return misses[0]?.message;
}

/** The record of a level that was just made for its place. */
export function recordOf(level: Level, planned: PlannedLevel): LockedLevel {
  const madeWith = unmeasuredSettings(planned);
  return {
    level,
    heldTo: demandsOf(planned),
    ...(Object.keys(madeWith).length > 0 && { madeWith }),
  };
}

const demandsOf = ({ kind, settings }: PlannedLevel) =>
  hashOf(JSON.stringify([kind, Object.entries(settings).sort()]), 8);

/** The settings that cannot be read off a board. */
function unmeasuredSettings({ kind, settings }: PlannedLevel): Record<string, unknown> {
  const { rules, dense, budget, size, mechanics, noTraps, minTurns, ...rest } = settings;
  const measured = requirementsOf(settings);
  const others = Object.entries(given(rest)).filter(([name]) => !(name in measured));
  return Object.fromEntries(kind === 'flight' ? [['dense', false], ...others] : others);
}

/** Why a level is not what the plan asks of its place, if it is not. */
async function misfitOf(record: LockedLevel, planned: PlannedLevel, { signal }: AsyncOptions) {
  const { level, own, madeWith = {} } = record;
  const { kind, settings } = planned;
  if (!kind) return undefined;
  if ((kind === 'dial') !== (level.rules === 'dial')) return `it is a ${level.rules} level`;

  if (!own && level.rules === 'flight' && (madeWith.dense === false) === (kind === 'dense'))
    return kind === 'dense' ? 'it is not a dense board' : 'it is a dense board';

  const causes: string[] = [];
  const wanted = unmeasuredSettings(planned);
  for (const name of own ? [] : Object.keys({ ...madeWith, ...wanted })) {
    const [was, is] = [madeWith[name], wanted[name]].map(
      (value) => JSON.stringify(value) ?? 'the default',
    );
    if (was !== is) causes.push(`its ${name} is ${was}, not ${is}`);
  }
  if (level.rules === 'flight') {
    const [width, height] = [level.terrain[0].length, level.terrain.length];
    const { size = { width, height }, mask, mechanics } = settings;
    const isNear = (side: number, wanted: number) => {
      const leeway = planned.sizeClimbs ? Math.ceil(wanted / 10) : 0;
      return side <= wanted + leeway && (mask !== undefined || side >= wanted - leeway);
    };
    const fits = isNear(width, size.width) && isNear(height, size.height);
    if (!fits) causes.push(`it is ${width}x${height}, not ${size.width}x${size.height}`);
    const allowed = [
      ...(mechanics ?? []),
      ...(kind === 'dense' ? ['tail', 'deflector', 'mirror'] : []),
    ];
    const extra = mechanicsOf(level).filter((name) => !allowed.includes(name));
    if ((mechanics || kind === 'dense') && extra.length > 0)
      causes.push(`it has ${extra.join(' and ')}`);
  }
  const { mechanics, minTurns, noTraps } = settings;
  const gates: Requirements = {
    ...requirementsOf(settings),
    ...given({ mechanics, minTurns, noTraps }),
  };
  const { misses } = await verifyLevelAsync(level, gates, { estimate: true, signal });
  causes.push(...misses.filter(({ unchecked }) => !unchecked).map(describeMiss));
  return causes.join('; ') || undefined;
}

function describeMiss({ gate, estimate, wanted, message }: Miss): string {
  if (!estimate || !wanted) return message;
  const short = (value?: number) => value && Number(value.toPrecision(value < 100 ? 2 : 3));
  const band = describeBand({ min: short(wanted.min), max: short(wanted.max) });
  return `${gate} is about ${rounded(short(estimate.mean) ?? 0)}, and should be ${band}`;
}

function isSameBoard(a: Level, b: Level): boolean {
  const labels = ['id', 'name', 'meta', 'unknownFields'];
  const [first, second] = [a, b].map((level) =>
    JSON.stringify(level, (key, value) => (labels.includes(key) ? undefined : value)),
  );
  return first === second;
}
