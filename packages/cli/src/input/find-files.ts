// Glob libraries pass over a folder that cannot be read and a link that leads nowhere, and take the
// brackets in a folder's name for a pattern. Either would let levels go unchecked, so the walk is
// our own. What cannot be read is listed like a file, and fails when it is opened.
import { existsSync, lstatSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { extname, join, parse, sep } from 'node:path';
import picomatch from 'picomatch';

/** The files in a folder that are taken for levels. */
export const LEVEL_ENDINGS = ['.json', '.jsonl', '.ndjson', '.txt', '.csv', '.tsv'];

/** `level2` before `level10`, on every machine. */
const inOrder = new Intl.Collator('en', { numeric: true }).compare;

function kindOf(path: string): 'file' | 'folder' | 'unreadable' {
  try {
    return statSync(path).isDirectory() ? 'folder' : 'file';
  } catch {
    return 'unreadable';
  }
}

export function isFolder(path: string): boolean {
  return kindOf(path) === 'folder';
}

export function isBrokenLink(path: string): boolean {
  try {
    return !existsSync(path) && lstatSync(path).isSymbolicLink();
  } catch {
    return false;
  }
}

/** Whether a path from `filesUnder` should be opened. One that is no file may stand for levels. */
export function mayHoldLevels(path: string): boolean {
  return LEVEL_ENDINGS.includes(extname(path).toLowerCase()) || kindOf(path) !== 'file';
}

/** All files under a folder, but for hidden ones. */
export async function filesUnder(folder: string): Promise<string[]> {
  return [...walk(folder, ['**'])].sort(inOrder);
}

/** Windows shells leave patterns to the program. Gives nothing for text that is no pattern. */
export async function filesMatching(text: string, separator = sep): Promise<string[] | undefined> {
  const pattern = text.replaceAll(separator, '/');
  if (!/[*?[{]/.test(pattern)) return undefined;
  const { root } = parse(pattern);
  const parts = pattern.slice(root.length).split('/').filter(Boolean);
  return [...new Set(walk(root || '.', parts))].sort(inOrder);
}

/** Whether a file, or a folder that it is in, has one of these names or matches one as a pattern. */
export function excluding(patterns: readonly string[]): (file: string) => boolean {
  const partsOf = (path: string) => join(path).split(sep).filter(Boolean);
  const tests = patterns.map((pattern) => matcherOf(partsOf(pattern).join('/')));
  return (file) => {
    const parts = partsOf(file);
    const runs = parts.flatMap((_, from) =>
      parts.slice(from).map((_, length) => parts.slice(from, from + length + 1).join('/')),
    );
    return tests.some((isMatch) => runs.some(isMatch));
  };
}

/** Round brackets are common in names, as in `level (1).json`, so they only match themselves. */
function matcherOf(pattern: string): (name: string) => boolean {
  const isMatch = picomatch(pattern.replace(/[()]/g, '[$&]') || '/', { nonegate: true });
  return (name) => name === pattern || isMatch(name);
}

/** The files below `path` that match the remaining parts of a pattern. */
function* walk(
  path: string,
  parts: readonly string[],
  above: readonly string[] = [],
): Generator<string> {
  const kind = kindOf(path);
  const [part, ...rest] = parts;
  if (kind === 'unreadable' || (kind === 'file' && parts.every((each) => each === '**')))
    yield path;
  if (kind !== 'folder' || part === undefined) return;
  // A name that exists is never a pattern.
  if (part !== '**' && existsSync(join(path, part))) return yield* walk(join(path, part), rest);

  let names: string[];
  try {
    names = readdirSync(path);
  } catch {
    return yield path;
  }
  if (part !== '**') {
    for (const name of names.filter(matcherOf(part))) yield* walk(join(path, name), rest);
    return;
  }
  const real = realpathSync(path);
  if (above.includes(real)) return;
  if (rest.length > 0) yield* walk(path, rest);
  for (const name of names) {
    if (name.startsWith('.') || name === 'node_modules') continue;
    yield* walk(join(path, name), parts, [...above, real]);
  }
}
