import type { PathOptions } from '@arrow-exodus/codec';
import { Option } from 'commander';

export interface InputFlags extends PathOptions {
  readonly adapter?: string;
  readonly exclude?: readonly string[];
  readonly moveLimit?: string;
}

/** The options of every command that reads levels. */
export function inputOptions(): Option[] {
  return [
    ...pathOptions(),
    new Option('--exclude <pattern>', 'skip these files, such as manifest.json').argParser(
      (pattern, earlier: string[] = []) => [...earlier, pattern],
    ),
    new Option('--adapter <file.mjs>', "your module, which turns a file's bytes into levels"),
    // Every command takes it, but only `verify` has warnings to fail on.
    new Option('--strict').hideHelp(),
  ].map((option) => option.helpGroup('Reading levels:'));
}

function pathOptions(): Option[] {
  const choice = (flags: string, help: string, ...choices: string[]) =>
    new Option(flags, help).choices(choices);
  return [
    choice(
      '--cells <order>',
      "in another game's file, what a pair of numbers is",
      'x-y',
      'row-col',
    ),
    choice('--head <end>', 'which end of a list of cells is the head', 'first', 'last'),
    new Option('--y-up', 'rows count from the bottom'),
    choice('--own-body <rule>', 'what its own body does to an arrow', 'passes', 'blocks'),
    new Option('--turned-heads', 'a head may point another way than its neck'),
    new Option(
      '--ignore-fields <names>',
      'unknown fields that do not affect play, as a,b',
    ).argParser(fieldNames),
  ];
}

/** Names parted by commas. PowerShell turns those into spaces, but a name may have spaces too. */
export function fieldNames(text: string, earlier: readonly string[] = []): string[] {
  const names = text.includes(',') ? text.split(',') : [text, ...text.split(' ')];
  return [...new Set([...earlier, ...names.map((name) => name.trim()).filter(Boolean)])];
}

/** The flags that the codec takes as options. */
export function pathOptionsOf(flags: Omit<InputFlags, 'adapter'>): PathOptions {
  const { cells, head, yUp, ownBody, turnedHeads, moveLimit } = flags;
  const ignoreFields = [...(flags.ignoreFields ?? []), ...(moveLimit?.split('.') ?? [])];
  return { cells, head, yUp, ownBody, turnedHeads, ignoreFields };
}

/** Those options as they are typed, such as `['--head', 'last', '--y-up']`. */
export function pathFlagsOf(options: PathOptions): string[] {
  return pathOptions().flatMap((option) => {
    const value = String(options[option.attributeName() as keyof PathOptions] || '');
    return value ? [option.long as string, ...(option.required ? [value] : [])] : [];
  });
}

/** Typed arguments without those options. */
export function withoutPathFlags(args: readonly string[]): string[] {
  const options = pathOptions();
  return args.filter((arg, i) =>
    options.every(
      ({ long, required }) => arg.split('=')[0] !== long && !(required && args[i - 1] === long),
    ),
  );
}

/** A message of the codec, with each option that it advises, such as `head: 'last'`, as its flag. */
export function inFlagTerms(message: string): string {
  const advice = /\b(cells|head|ownBody|yUp): (?:'([a-z-]+)'|true|(false))(,(?= (?:head|yUp):))?/g;
  return message.replace(advice, (_, name, value = true, isOff) =>
    [...(isOff ? ['no'] : []), ...pathFlagsOf({ [name]: value })].join(' '),
  );
}
