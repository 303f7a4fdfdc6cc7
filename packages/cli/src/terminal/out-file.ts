import { constants, fstatSync, readFileSync, type Stats, statSync } from 'node:fs';
import { access, mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import type { Command } from 'commander';
import writeFileAtomic from 'write-file-atomic';
import { EXIT } from './exit-code';
import type { Terminal } from './terminal';

type Content = string | Uint8Array;

/** What a command's output must not replace. */
export interface Protected {
  /** The files that were read. Standard input and the files named by flags need no mention. */
  readonly inputs: Iterable<string>;
  /**
   * For a report: how an earlier one begins. No other file is replaced. A report is written even
   * after a fault, because it describes the fault.
   */
  readonly earlierReport?: RegExp;
}

/** The flags whose value is a file to read. */
const INPUT_FLAGS = ['adapter', 'like', 'plays'];

/**
 * Makes ready to write some files, so that a bad path is refused before any long work. The function
 * that it gives takes their contents, and writes nothing if the run has had a fault.
 */
export async function outFiles(
  command: Command,
  terminal: Terminal,
  paths: readonly string[],
  { inputs, earlierReport }: Protected,
): Promise<(contents: readonly Content[]) => Promise<void>> {
  const refuse = (path: string, cause: string) =>
    command.error(`error: cannot write ${path}: ${cause}`);
  const refuseFor = (path: string) => (error: unknown) => refuse(path, systemMessageOf(error));
  const flagged = INPUT_FLAGS.flatMap((flag) => command.getOptionValue(flag) ?? []);
  const sources = [...inputs, ...flagged].map(statsOf);
  const { fd } = terminal.streams.stdin;
  if (terminal.hasReadStdin && fd !== undefined) sources.push(fstatSync(fd));
  const read = new Set(sources.map((stats) => stats && identityOf(stats)));

  for (const path of paths) {
    if (path === '') command.error("error: option '--out <file>' argument missing");
    const stats = statsOf(path);
    if (stats?.isDirectory()) refuse(path, 'it is a folder');
    if (stats?.isFile()) {
      if (read.has(identityOf(stats))) refuse(path, 'it is also an input');
      if (stats.size > 0 && earlierReport?.test(readFileSync(path, 'utf8')) === false) {
        refuse(path, 'it holds something other than a report; choose another name');
      }
    }
    if (!stats) await mkdir(dirname(path), { recursive: true }).catch(refuseFor(path));
    await access(stats ? path : dirname(path), constants.W_OK).catch(refuseFor(path));
  }

  return async (contents) => {
    if (terminal.exitCode !== EXIT.ok && !earlierReport) {
      const names = paths.length === 1 ? `${paths[0]} was not` : 'No file was';
      return terminal.warn([`${names} written, because the run did not succeed.`]);
    }
    for (const [i, path] of paths.entries()) {
      // A pipe has no name, so the file that was fed into it can be known only by its bytes.
      const old = terminal.hasReadStdin && statsOf(path)?.isFile() && readFileSync(path);
      if (old && terminal.wasReadFromStdin(old) && !old.equals(Buffer.from(contents[i]))) {
        refuse(path, 'it is also an input');
      }
    }
    for (const [i, path] of paths.entries()) {
      await replaceFile(path, contents[i]).catch(refuseFor(path));
    }
  };
}

/** Writes a file whole or not at all. A device or a pipe, such as /dev/null, is only written to. */
export async function replaceFile(path: string, content: Content): Promise<void> {
  if (statsOf(path)?.isFile() === false) return writeFile(path, content);
  await mkdir(dirname(path), { recursive: true });
  // The library takes a short write, as on a full disk, for a whole one. `writeFile` does not.
  await writeFileAtomic(path, '', { tmpfileCreated: (temporary) => writeFile(temporary, content) });
}

/** What the system says of a failed file operation, without the call and the path. */
export function systemMessageOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** The same for every name and link of one file. */
function identityOf({ dev, ino }: Stats): string {
  return `${dev}:${ino}`;
}
