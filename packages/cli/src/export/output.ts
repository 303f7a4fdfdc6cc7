import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { boardId, type CodecError } from '@arrow-exodus/codec';
import { fillPattern } from '@arrow-exodus/codec/internal';
import { type Command, CommanderError } from 'commander';
import { readOptionsOf } from '../input/command-inputs';
import { inFlagTerms } from '../input/flags';
import { readFile } from '../input/read-inputs';
import { EXIT } from '../terminal/exit-code';
import { outFiles } from '../terminal/out-file';
import type { Terminal } from '../terminal/terminal';
import { counted } from '../text/wording';
import { askAboutFields } from './field-flags';
import type { Writer, Written } from './writers';

export interface OutputFlags {
  readonly out?: string;
  readonly manifest?: string;
  readonly replace?: boolean;
  readonly json?: boolean;
}

/** Whether `--out` names one file for each level. */
export function isPattern(out: string | undefined): out is string {
  return /\{(number|id|name)\b[^}]*\}/.test(out ?? '');
}

/** Prints the levels, or writes them to one file, or to a file each. */
export async function writeOut(
  written: readonly Written[],
  writer: Writer,
  inputs: Iterable<string>,
  command: Command,
  terminal: Terminal,
): Promise<void> {
  const {
    out = '-',
    manifest,
    replace,
    json,
    like,
  } = command.opts<OutputFlags & { like?: string }>();
  const contentOf = async (levels: readonly Written[], file?: string, single?: boolean) => {
    if (json) return levels.map((level) => `${JSON.stringify(level.json)}\n`).join('');
    try {
      return await writer.writeFile(levels, { file, single });
    } catch (error) {
      const { fields, message } = error as CodecError;
      if (fields && like) {
        await askAboutFields(like, fields, command, terminal);
        throw new CommanderError(EXIT.badInput, 'unfilled-field', 'the question has been printed');
      }
      return command.error(`error: cannot write ${file ?? 'the levels'}: ${inFlagTerms(message)}`);
    }
  };
  if (out === '-') {
    const content = await contentOf(written);
    // Printing spells out control characters, which would spoil bytes or a table parted by tabs.
    if (typeof content !== 'string' || content.includes('\t')) {
      command.error('error: this format cannot be printed; name a file with --out');
    }
    return terminal.print(content.trimEnd().split(/\r?\n/));
  }
  if (!isPattern(out)) {
    const write = await outFiles(command, terminal, [out], { inputs });
    return write([await contentOf(written, out)]);
  }

  const files = fileNamesOf(written, out, command);
  if (manifest && files.some((file) => resolve(file) === resolve(manifest))) {
    command.error(`error: --manifest ${manifest} is also the file of a level`);
  }
  const write = await outFiles(command, terminal, manifest ? [...files, manifest] : files, {
    inputs,
  });
  if (!replace) await refuseOtherBoards(written, files, command);
  const contents: (string | Uint8Array)[] = [];
  for (const [i, file] of files.entries()) contents.push(await contentOf([written[i]], file, true));
  if (manifest) {
    const text = manifestOf(written, files, manifest);
    if (!replace && existsSync(manifest) && !listsNoMore(readFileSync(manifest, 'utf8'), text)) {
      const advice = 'Choose another name, or add --replace';
      command.error(
        `error: ${manifest} exists, and holds more than a list of these files. ${advice}`,
      );
    }
    contents.push(text);
  }
  await write(contents);
  if (terminal.exitCode === 0)
    await terminal.warn([`Wrote ${counted(files.length, 'level')} to ${out}.`]);
}

function fileNamesOf(written: readonly Written[], pattern: string, command: Command): string[] {
  // Windows and macOS take names that differ only in case for one file.
  const taken = new Set<string>();
  return written.map(({ level, number, id }) => {
    let file: string;
    try {
      file = fillPattern(pattern, { number, id, name: level.name ?? id });
    } catch (error) {
      command.error(`error: --out: ${(error as Error).message}`);
    }
    if (taken.has(file.toLowerCase())) {
      command.error(`error: two levels would be written to ${file}; put {number} in --out`);
    }
    taken.add(file.toLowerCase());
    return file;
  });
}

/** Numbers start at 1, so a new pack would otherwise take the place of a game's first levels. */
async function refuseOtherBoards(
  written: readonly Written[],
  files: readonly string[],
  command: Command,
) {
  const options = await readOptionsOf(command);
  for (const [i, file] of files.entries()) {
    if (!existsSync(file)) continue;
    for await (const { level } of readFile(file, options)) {
      if (level && boardId(level) === boardId(written[i].level)) continue;
      const advice = 'Start after it with --first-number N, or add --replace';
      command.error(`error: ${file} exists, and does not hold this board. ${advice}`);
    }
  }
}

/** Whether a new manifest can take an old file's place with no level and no field lost. */
function listsNoMore(old: string, fresh: string): boolean {
  const filesIn = (text: string) => text.match(/"file": ".*"/g) ?? [];
  const listed = new Set(filesIn(fresh));
  const isOurs =
    /^\{\s*"levels":/.test(old) && !/"(?!levels"|number"|id"|name"|file")\w+":/.test(old);
  const files = filesIn(old);
  return isOurs && files.length > 0 && files.every((file) => listed.has(file));
}

export function manifestOf(
  written: readonly Written[],
  files: readonly string[],
  manifest: string,
): string {
  const levels = written.map(({ level, number, id }, i) => {
    const file = relative(dirname(manifest), files[i]).replaceAll(sep, '/');
    return { number, id, name: level.name, file };
  });
  return `${JSON.stringify({ levels }, null, 2)}\n`;
}
