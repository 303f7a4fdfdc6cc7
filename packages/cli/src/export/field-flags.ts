// The flags that say what to do with a sample's own fields, for `export` and `init`.
import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { decodeText, type FieldOptions, readLevels, resultsNeededBy } from '@arrow-exodus/codec';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { fieldNames, type InputFlags, pathOptionsOf } from '../input/flags';
import { commandWith } from '../input/questions';
import { EXIT } from '../terminal/exit-code';
import type { Terminal } from '../terminal/terminal';
import { RESULTS } from './writers';

/** What to propose for a field, by its name. A loader may fail on a field that was dropped. */
const LIKELY_VALUES: readonly (readonly [names: RegExp, value: string])[] = [
  [/^solution(order|path|moves)?$/i, '{solution}'],
  [/^(maxmoves|moves?limit)$/i, '{minMoves+2}'],
  [/^(min|optimal|par)moves$/i, '{minMoves}'],
  [/^(arrows?count|(total|num)arrows)$/i, '{arrows}'],
];

export function fieldOptions(): Option[] {
  return [
    new Option(
      '--set <field=value>',
      "give a sample's field a constant, or a result such as {solution}, {decoys} or {minMoves+2}",
    ).argParser(addSetting),
    new Option('--drop <fields>', "leave out these of a sample's fields").argParser(fieldNames),
  ];
}

function addSetting(text: string, earlier: FieldOptions['set']): FieldOptions['set'] {
  const [, field, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (!field) throw new InvalidArgumentError('Expected a field and a value, such as lives=3.');
  const unknown = resultsNeededBy({ value }).find((name) => !RESULTS.includes(name));
  if (unknown)
    throw new InvalidArgumentError(
      `There is no {${unknown}}. The results are ${RESULTS.join(', ')}.`,
    );
  return { ...earlier, [field]: typedValue(value) };
}

/** A value is JSON if it can be, as `3` and `true` are, and otherwise text. */
function typedValue(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** The values at a path such as `arrows.layer`, with `undefined` wherever the field is absent. */
function valuesAt(path: string, holders: readonly unknown[]): unknown[] {
  return path
    .split('.')
    .reduce((found, name) => found.flat().map((holder) => Object(holder)[name]), [...holders]);
}

/** A value as `--set` reads it back. */
function spelt(value: unknown): string {
  const isPlainText = typeof value === 'string' && typedValue(value) === value;
  return isPlainText ? value : JSON.stringify(value);
}

interface Proposal {
  /** Absent for a field to drop. */
  readonly value?: string;
  readonly isGuess?: boolean;
}

/**
 * What to propose for a field that has these values in the maker's levels. It is dropped only if
 * some level does without it, or if no value of it could suit another board.
 */
function proposalFor(path: string, values: readonly unknown[], moveLimit?: string): Proposal {
  const last = values.at(-1);
  const isShared = values.length > 1 && values.every((value) => isDeepStrictEqual(value, last));
  const name = path === moveLimit ? 'maxMoves' : path.replaceAll('_', '');
  const [, result] = LIKELY_VALUES.find(([names]) => names.test(name)) ?? [];
  // A game that has no use for such a field leaves it blank in every level.
  if (result && !(isShared && /^(0|-1|\[\]|)$/.test(spelt(last)))) return { value: result };
  // Braces in a text would be taken for a placeholder.
  if (values.includes(undefined) || /\{\w/.test(spelt(last))) return {};
  if (isShared) return { value: spelt(last) };
  const isOfBoard = typeof last === 'object' || /^(arrows|pieces)\./.test(path);
  return isOfBoard ? {} : { value: spelt(last), isGuess: true };
}

/**
 * Names the fields of a sample that a new board cannot take, with a command that settles them.
 *
 * @param jsons the maker's levels, if there are more than the sample holds.
 */
export async function askAboutFields(
  sample: string,
  fields: readonly string[],
  command: Command,
  terminal: Terminal,
  jsons?: readonly unknown[],
) {
  const { moveLimit, ...flags } = command.opts<InputFlags>();
  const text = decodeText(readFileSync(sample));
  const levels = jsons ?? readLevels(text, pathOptionsOf(flags)).map(({ json }) => json);
  const pack = Object(typedValue(text));
  const proposals = fields.map((name): Proposal & { name: string } => {
    const values = valuesAt(name, levels);
    if (!(name in pack) || values.some((value) => value !== undefined))
      return { name, ...proposalFor(name, values, moveLimit) };
    const isCount = /count|total|num/i.test(name) && pack[name] === levels.length;
    return { name, value: isCount ? '{count}' : spelt(pack[name]) };
  });
  const dropped = proposals.filter(({ value }) => value === undefined).map(({ name }) => name);
  const guessed = proposals.filter(({ isGuess }) => isGuess).map(({ name }) => name);
  const more = [
    ...proposals.flatMap(({ name, value }) =>
      value === undefined ? [] : ['--set', `${name}=${value}`],
    ),
    ...(dropped.length > 0 ? ['--drop', dropped.join(',')] : []),
  ];
  terminal.record(EXIT.badInput);
  await terminal.warn([
    `${sample}: these fields belong to the sample's own board, and are never copied to another: ${fields.join(', ')}`,
    '- Set each to a constant (--set maxMoves=30) or to a result (--set "maxMoves={minMoves+2}"), or --drop it.',
    `- The results are ${RESULTS.join(', ')}.`,
    ...(guessed.length > 0
      ? [
          `- Check ${guessed.join(', ')}: the command below gives every new level the value that your last level has.`,
        ]
      : []),
    'If this is right for your game, run:',
    `  ${await commandWith(command, pathOptionsOf(flags), more)}`,
  ]);
}
