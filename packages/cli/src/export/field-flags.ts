// The flags that say what to do with a sample's own fields, for `export` and `init`.
import { type FieldOptions, resultsNeededBy } from '@arrow-exodus/codec';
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

/** A value is JSON if it can be, as `3` and `true` are, and otherwise text. */
function addSetting(text: string, earlier: FieldOptions['set']): FieldOptions['set'] {
  const [, field, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (!field) throw new InvalidArgumentError('Expected a field and a value, such as lives=3.');
  const unknown = resultsNeededBy({ value }).find((name) => !RESULTS.includes(name));
  if (unknown)
    throw new InvalidArgumentError(
      `There is no {${unknown}}. The results are ${RESULTS.join(', ')}.`,
    );
  try {
    return { ...earlier, [field]: JSON.parse(value) };
  } catch {
    return { ...earlier, [field]: value };
  }
}

/** Names the fields of a sample that a new board cannot take, with a command that settles them. */
export async function askAboutFields(
  sample: string,
  fields: readonly string[],
  command: Command,
  terminal: Terminal,
) {
  const settings = fields.flatMap((name) => {
    const [, value] = LIKELY_VALUES.find(([names]) => names.test(name.replaceAll('_', ''))) ?? [];
    return value ? [{ name, value }] : [];
  });
  const others = fields.filter((field) => !settings.some(({ name }) => name === field));
  const more = [
    ...settings.flatMap(({ name, value }) => ['--set', `${name}=${value}`]),
    ...(others.length > 0 ? ['--drop', others.join(',')] : []),
  ];
  const flags = command.opts<InputFlags>();
  terminal.record(EXIT.badInput);
  await terminal.warn([
    `${sample}: these fields belong to the sample's own board, and are never copied to another: ${fields.join(', ')}`,
    '- Set each to a constant (--set maxMoves=30) or to a result (--set "maxMoves={minMoves+2}"), or --drop it.',
    `- The results are ${RESULTS.join(', ')}.`,
    'If this is right for your game, run:',
    `  ${await commandWith(command, pathOptionsOf(flags), more)}`,
  ]);
}
