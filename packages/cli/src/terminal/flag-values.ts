import { existsSync, readdirSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import type { Command } from 'commander';

/** Refuses a flag that would take for its value a word that was meant as something else. */
export function checkFlagValues(program: Command, args: readonly string[]): void {
  const command = program.commands.find((each) => each.name() === args[0]);
  for (const [i, word] of args.entries()) {
    if (word === '--') return;
    const option = command?.options.find(({ long, required }) => required && long === word);
    const [value, next = ''] = args.slice(i + 1, i + 3);
    if (!command || !option || value === undefined) continue;
    if (/^--[a-z]/.test(value)) command.error(`error: option '${option.flags}' argument missing`);
    if (word !== '--out' || !existsSync(value)) continue;
    if (areInSeries(value, next) || areAllOfTheirKind(value, args.slice(i + 2))) {
      command.error(
        `error: --out would replace ${value}, which looks like the first file of a pattern, as ` +
          `${next} follows it. If you mean to replace it, write --out=${value}`,
      );
    }
  }
}

/** The shell turns `--out l?.json` into `--out l1.json l2.json`. */
function areInSeries(first: string, second: string): boolean {
  const withoutNumbers = (name: string) => name.replace(/\d+/g, '0');
  return first !== second && withoutNumbers(first) === withoutNumbers(second);
}

/** It turns `--out *.json` into every such file of the folder, whatever their names. */
function areAllOfTheirKind(first: string, rest: readonly string[]): boolean {
  const [folder, ending] = [dirname(first), extname(first)];
  const others = readdirSync(folder)
    .filter((name) => extname(name) === ending && !name.startsWith('.'))
    .map((name) => join(folder, name))
    .filter((file) => file !== join(first));
  const following = new Set(rest.slice(0, others.length).map((file) => join(file)));
  return others.length > 0 && others.every((file) => following.has(file));
}
