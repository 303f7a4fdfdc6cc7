import { existsSync } from 'node:fs';
import { type Command, InvalidArgumentError } from 'commander';

export type ListParser<Item> = (text: string, earlier?: Item[]) => Item[];

const LIST_PARSERS = new WeakSet<object>();

/** Words parted by commas or spaces, each of which gives its items. A repeated flag adds to them. */
export function list<Item>(read: (word: string) => Item[]): ListParser<Item> {
  const parse: ListParser<Item> = (text, earlier = []) => [
    ...earlier,
    ...(text.match(/[^\s,]+/g) ?? ['']).flatMap(read),
  ];
  LIST_PARSERS.add(parse);
  return parse;
}

/** Some of `known`, each once, or `none`. */
export function listOf<Item extends string>(known: readonly Item[]): ListParser<Item> {
  const read = list((word) => {
    const item = known.find((name) => name.toLowerCase() === word.toLowerCase());
    if (item || word === 'none') return item ? [item] : [];
    throw new InvalidArgumentError(`Choose from ${known.join(', ')}.`);
  });
  const parse: ListParser<Item> = (text, earlier) => [...new Set(read(text, earlier))];
  LIST_PARSERS.add(parse);
  return parse;
}

/**
 * Joins a list that came as several arguments, as PowerShell makes of `a,b`. The list ends at the
 * first word that is none of its items or is a file, so files may still follow it.
 */
export function gatherLists(program: Command, args: readonly string[]): string[] {
  const options = program.commands.find((command) => command.name() === args[0])?.options ?? [];
  const gathered: string[] = [];
  for (let i = 0; i < args.length; i++) {
    gathered.push(args[i]);
    const [flag, value] = args[i].split('=');
    const parse = options.find(({ long }) => long === flag)?.parseArg;
    if (!parse || !LIST_PARSERS.has(parse)) continue;
    if (value === undefined && i + 1 < args.length) gathered.push(args[++i]);
    while (isItem(args[i + 1], parse)) gathered[gathered.length - 1] += `,${args[++i]}`;
  }
  return gathered;
}

function isItem(word: string | undefined, parse: (text: string, earlier: unknown) => unknown) {
  if (word === undefined || existsSync(word)) return false;
  try {
    parse(word, []);
    return true;
  } catch {
    return false;
  }
}
