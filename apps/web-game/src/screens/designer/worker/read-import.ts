import {
  type CellOrder,
  type CodecErrorCode,
  type CodecErrorDetails,
  cellOrderOf,
  decodeText,
  formatLike,
  type LevelEntry,
  type NeededOption,
  type PathOptions,
  ReadingCheck,
  readLevels,
} from '@arrow-exodus/codec';
import type { LevelJson, Mechanic, Problem, ProblemCode } from '@arrow-exodus/core';
import * as v from 'valibot';
import { fitsDesigner, isSame } from '../draft/draft';
import { isPng, levelIn } from '../draft/png-level';
import { infoSchema, sketchSchema } from '../draft/schema';

/** Why some input, or one line of it, gave no level. */
export interface ImportFault extends CodecErrorDetails {
  readonly code: CodecErrorCode | 'invalid-level' | 'too-large-to-draw' | 'bare-picture';
  /** The cause in English, as the codec or core gave it. */
  readonly message?: string;
  readonly problems?: readonly Problem[];
}

/** Something that another game's lists of cells do not say for themselves. */
export type Question = NeededOption | 'yUp' | 'turnedHeads';

export interface ImportedLevel {
  readonly level: LevelJson;
  /** Its place in the file, from 0, counting the levels that could not be read. */
  readonly index: number;
  readonly order?: CellOrder;
  /** True for a draft that was exported before it was a valid level. */
  readonly isUnfinished?: boolean;
}

export interface Imported {
  /** None until every question has an answer that fits the file. */
  readonly levels: readonly ImportedLevel[];
  readonly faults: readonly ImportFault[];
  readonly questions: readonly Question[];
  /** For lists of cells, the mechanics that the file can hold. */
  readonly mechanics?: readonly Mechanic[];
  /** Fields that may be rules of another game. The levels that have them are marked so. */
  readonly unknownFields: readonly string[];
  /** While answers are missing, those that fit the file best. The maker has to confirm them. */
  readonly proposed?: PathOptions;
  /** Other answers, if the file contradicts those given, or only the others let it be won. */
  readonly likelier?: {
    readonly cause: 'contradicted' | 'unwinnable';
    readonly options: PathOptions;
  };
}

const MOST_FAULTS = 5;

/** What can be wrong with a draft that was exported half done. The health check shows these. */
const DRAWABLE: readonly ProblemCode[] = [
  'no-arrows',
  'no-pieces',
  'lone-portal',
  'crowded-portal',
  'lone-twin',
  'crowded-twin',
  'endless-stepper',
  'endless-slider',
  'keyless-gate',
  'forbidden-mix',
];

const described = v.object({ ...infoSchema.entries, name: v.optional(v.string()) });

function unfinishedLevel({ error, json }: LevelEntry): LevelJson | undefined {
  if (error?.code !== 'invalid-level') return undefined;
  if (!error.problems.every(({ code }) => DRAWABLE.includes(code))) return undefined;
  if (!v.is(described, json) || !v.is(sketchSchema, json)) return undefined;
  const level = { ...v.parse(described, json), ...v.parse(sketchSchema, json) };
  // The schemas leave out a field that they do not know, and that field may be a rule.
  const implied = { format: 1, rules: 'flight' };
  return isSame({ ...implied, ...level }, { ...implied, ...json }) ? level : undefined;
}

function textOf(input: string | Uint8Array): string | undefined {
  if (typeof input === 'string') return input;
  return isPng(input) ? levelIn(input) : decodeText(input);
}

/** The entries of a text. Chat round a pasted code is neither a level nor a fault. */
export const entriesOf = (text: string, options: PathOptions) =>
  readLevels(text, options).filter(({ error }) => error?.code !== 'not-a-level');

const NOTHING: Imported = { levels: [], faults: [], questions: [], unknownFields: [] };

/** The levels in pasted text or a file of any format. Never throws. Runs in the worker. */
export function readImport(input: string | Uint8Array, options: PathOptions = {}): Imported {
  const text = textOf(input);
  if (text === undefined) return { ...NOTHING, faults: [{ code: 'bare-picture' }] };
  const entries = entriesOf(text, options);
  if (entries.length === 0) return { ...NOTHING, faults: [{ code: 'not-a-level' }] };
  const unfinished = entries.length === 1 && unfinishedLevel(entries[0]);
  if (unfinished) {
    const unknownFields = unfinished.unknownFields?.map(({ field }) => field) ?? [];
    return {
      ...NOTHING,
      unknownFields,
      levels: [{ level: unfinished, index: 0, isUnfinished: true }],
    };
  }

  const { isWaiting, ...asked } = questionsOf(entries, options);
  if (isWaiting) return { ...NOTHING, ...asked };
  const levels: ImportedLevel[] = [];
  const faults: ImportFault[] = [];
  for (const [index, { level, json, error, line }] of entries.entries()) {
    if (level && fitsDesigner(level))
      levels.push({ level, index, order: cellOrderOf(json, options) });
    else if (level) faults.push({ code: 'too-large-to-draw', line });
    // An error loses its fields on the way out of a worker.
    else faults.push({ ...error, line, message: error.message });
  }
  const lists = levels.filter(({ order }) => order);
  // A level of short arrows may not show that its format has long ones.
  const sample =
    lists.find(({ level }) => level.rules !== 'dial' && level.arrows.some(({ tail }) => tail)) ??
    lists[0];
  const mechanics = sample && formatLike(entries[sample.index].json as object, options).mechanics;
  return { ...asked, levels, mechanics, faults: faults.slice(0, MOST_FAULTS) };
}

function questionsOf(entries: readonly LevelEntry[], options: PathOptions) {
  const check = new ReadingCheck(options);
  for (const entry of entries) check.add(entry);
  const open = check.questions();
  const { missing = [], unknownFields = [], isContradicted, fitting } = open ?? {};
  // Only the maker can say that a field does not affect play.
  const { ignoreFields, ...proposed } = open?.proposed ?? {};
  const isOrderOpen = missing.includes('cells') || missing.includes('head');
  const hasProposal = isOrderOpen ? fitting?.[0] !== undefined : missing.length > 0;
  const questions: Question[] = [...missing];
  if (check.hasCellLists) questions.push('yUp');
  if (isContradicted || proposed.turnedHeads) questions.push('turnedHeads');
  const fitter = isContradicted ? fitting?.[0] : undefined;
  const other = fitter ?? check.winningOptions();
  const likelier: Imported['likelier'] = other && {
    cause: fitter ? 'contradicted' : 'unwinnable',
    options: other,
  };
  return {
    questions,
    unknownFields: unknownFields.map(({ field }) => field),
    proposed: hasProposal ? proposed : undefined,
    likelier,
    isWaiting: missing.length > 0 || fitter !== undefined,
  };
}
