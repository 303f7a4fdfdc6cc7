import { basename, dirname, extname, join } from 'node:path';
import type { CodecError, PathOptions, ReadingQuestions } from '@arrow-exodus/codec';
import type { UnknownField } from '@arrow-exodus/core';
import type { Command } from 'commander';
import { filesMatching } from './find-files';
import { pathFlagsOf, withoutPathFlags } from './flags';
import { describePlace, type Input } from './input';

const MOST_FIELDS_PLACED = 6;
const MOST_FILES_LISTED = 5;

/** The levels that wait for an answer. */
export interface Waiting {
  count: number;
  first?: Input;
  /** The first that contradicts the flags. */
  contradicted?: Input;
  /** The names of the files beside them that hold no level. */
  readonly filesToSkip: string[];
}

/** The one message about all the levels that were not understood. */
export function describeQuestions(
  { missing, unknownFields, proposed, fitting }: ReadingQuestions,
  { count, first, contradicted }: Waiting,
): string[] {
  const lines: string[] = [];
  const orders = fitting.map(({ cells, head, yUp }) => pathFlagsOf({ cells, head, yUp }).join(' '));

  const needs = [
    missing.includes('cells') && 'the order in a pair of numbers (--cells x-y or row-col)',
    missing.includes('head') && 'which end of a list is the head (--head first or last)',
  ].filter(Boolean);
  if (needs.length > 0) {
    const rows = proposed.yUp ? '' : ' If rows count from the bottom, add --y-up.';
    lines.push(`The file does not say ${needs.join(', or ')}.${rows}`);
  }
  if (contradicted?.error) {
    const { detail } = contradicted.error as CodecError;
    const where = count > 1 ? `${describePlace(contradicted)}: ` : '';
    lines.push(`The file contradicts the flags: ${where}${detail}.`);
  }
  if (needs.length > 0 || contradicted) {
    if (orders.length === 0) lines.push('No choice of these flags fits every level.');
    else if (orders.length > 1)
      lines.push(`It fits ${orders.join(', and also ')}. Check yours with show.`);
    else if (!proposed.turnedHeads) lines.push(`It fits ${orders[0] || 'without --y-up'}.`);
    if (contradicted || proposed.turnedHeads) {
      lines.push('If a head may point away from its neck in your game, use --turned-heads.');
    }
  }
  if (missing.includes('ownBody')) {
    lines.push(
      "A route crosses the arrow's own body, and games differ on that. Say --own-body passes or blocks.",
    );
  }
  if (unknownFields.length > 0) lines.push(...describeUnknown(unknownFields));
  const levels = count > 1 ? ` and ${count - 1} other level${count > 2 ? 's' : ''}` : '';
  return [
    `${describePlace(first as Input)}${levels}: not fully understood, so there is no answer yet.`,
    ...lines.map((line) => `- ${line}`),
  ];
}

function describeUnknown(fields: readonly UnknownField[]): string[] {
  const named = fields.map(({ field, path }) => {
    const isPlaced = path !== field && fields.length <= MOST_FIELDS_PLACED;
    return JSON.stringify(field) + (isPlaced ? ` (${path})` : '');
  });
  const ours = fields.filter(({ needsFormat2 }) => needsFormat2).map(({ field }) => `"${field}"`);
  return [
    `Unknown fields may be rules: ${named.join(', ')}. Name those that do not affect play in --ignore-fields.`,
    ...(ours.length > 0 ? [`To play by ${ours.join(' and ')}, add "format": 2 to the level.`] : []),
  ];
}

/** The command that is running, with the proposed answer to each question. */
export function commandAnswering(
  { proposed, unknownFields }: ReadingQuestions,
  { count, filesToSkip }: Waiting,
  command: Command,
): Promise<string> {
  // A move limit does affect play, so a command that can check one is never told to ignore it.
  const given: string | undefined = command.getOptionValue('moveLimit');
  const isLimit = ({ field, path }: UnknownField) =>
    !path.includes('[') && /^(max_?moves|moves?_?limit|moves_?allowed)$/i.test(field);
  const takesLimit = !given && command.options.some(({ long }) => long === '--move-limit');
  const limit = takesLimit ? unknownFields.find(isLimit)?.path : undefined;
  const limitNames = (given ?? limit)?.split('.') ?? [];
  const ignoreFields = proposed.ignoreFields?.filter((name) => !limitNames.includes(name));
  // Many files without a level are more likely levels in a format that needs an adapter.
  const areStrays = filesToSkip.length <= Math.min(count, MOST_FILES_LISTED);
  return commandWith(command, { ...proposed, ignoreFields }, [
    ...(limit ? ['--move-limit', limit] : []),
    ...(areStrays ? [...new Set(filesToSkip)].flatMap((name) => ['--exclude', name]) : []),
  ]);
}

/** The command that is running, with other reading flags, as it would be typed. */
export async function commandWith(
  command: Command,
  options: PathOptions,
  more: readonly string[] = [],
): Promise<string> {
  const typed = withoutPathFlags(command.parent?.args ?? []);
  const pattern = await patternFor(command.args);
  const args = typed.flatMap((arg) => {
    if (!pattern || !command.args.includes(arg)) return arg;
    return arg === command.args[0] ? pattern : [];
  });
  const quoted = (arg: string) => {
    if (/^[\p{L}\p{N}_@%+=:,./-]+$/u.test(arg)) return arg;
    return /["$`!]/.test(arg) ? `'${arg.replaceAll("'", `'\\''`)}'` : `"${arg}"`;
  };
  return ['arrow-exodus', ...args, ...pathFlagsOf(options), ...more].map(quoted).join(' ');
}

/** The pattern that a shell expanded into these files, when they are too many to repeat. */
async function patternFor(files: readonly string[]): Promise<string | undefined> {
  if (files.length <= MOST_FILES_LISTED) return undefined;
  const start = basename(files[0]).replace(/\d.*/, '');
  const stem = files.every((file) => basename(file).startsWith(start)) ? start : '';
  const pattern = join(dirname(files[0]), `${stem}*${extname(files[0])}`);
  const matches = new Set(await filesMatching(pattern));
  const isSame = matches.size === files.length && files.every((file) => matches.has(join(file)));
  return isSame ? pattern : undefined;
}
