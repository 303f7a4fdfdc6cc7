import { statSync } from 'node:fs';
import { extname, join, sep } from 'node:path';
import { glob, isDynamicPattern } from 'tinyglobby';

/** The files in a folder that are taken for levels. */
export const LEVEL_ENDINGS = ['.json', '.jsonl', '.ndjson', '.txt', '.csv', '.tsv'];

/** `level2` before `level10`, on every machine. */
const inOrder = new Intl.Collator('en', { numeric: true }).compare;

export function isFolder(path: string): boolean {
  return statSync(path).isDirectory();
}

/** All files under a folder, but for hidden ones. */
export async function filesUnder(folder: string): Promise<string[]> {
  const files = await glob('**', { cwd: folder, ignore: '**/node_modules' });
  return files.sort(inOrder).map((file) => join(folder, file));
}

export function hasLevelEnding(file: string): boolean {
  return LEVEL_ENDINGS.includes(extname(file).toLowerCase());
}

/** Windows shells leave patterns to the program. Gives nothing for text that is no pattern. */
export async function filesMatching(text: string, separator = sep): Promise<string[] | undefined> {
  const pattern = text.replaceAll(separator, '/');
  if (!/[*?[{]/.test(pattern) || !isDynamicPattern(pattern)) return undefined;
  const absolute = /^([a-z]:)?\//i.test(pattern);
  const files = await glob(pattern, { absolute, expandDirectories: false });
  return files.sort(inOrder);
}
