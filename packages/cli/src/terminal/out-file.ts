import { existsSync, realpathSync, statSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import type { Command } from 'commander';

export type WriteFile = (text: string) => Promise<void>;

/**
 * Makes ready to write a file, so that a bad path is refused before any long work. The file itself
 * is left alone until all its text is known.
 */
export async function outFile(
  command: Command,
  path: string,
  inputs: Iterable<string>,
): Promise<WriteFile> {
  const refuse = (cause: string) => command.error(`error: cannot write ${path}: ${cause}`);
  const fail = ({ errno = 0, message }: NodeJS.ErrnoException) =>
    refuse(getSystemErrorMap().get(errno)?.[1] ?? message);
  if (existsSync(path)) {
    if (statSync(path).isDirectory()) refuse('it is a folder');
    const files = [...new Set(inputs)].filter(existsSync).map((input) => realpathSync(input));
    if (files.includes(realpathSync(path))) refuse('it is also an input');
  }
  await mkdir(dirname(path), { recursive: true }).catch(fail);
  return (text) => writeFile(path, text).catch(fail);
}
