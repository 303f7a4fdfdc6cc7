// How a new plan takes in the levels that a game has already: where they are, and where new ones go.
import { dirname, extname, join } from 'node:path';
import { fillPattern } from '@arrow-exodus/codec';
import type { Input } from '../input/input';
import { PLAN_FILE, portablePath } from './project';

/** The part of a plan that describes existing levels. */
export interface Adoption {
  readonly out: string;
  readonly first?: number;
  readonly section: { readonly count?: number; readonly files: string | readonly string[] };
}

export const DEFAULT_OUT = 'levels/level_{number:4}.json';

export function adoptionOf(inputs: readonly Input[], hasAdapter: boolean): Adoption {
  const files = [...new Set(inputs.map(({ file }) => portablePath(file, PLAN_FILE)))];
  const count = inputs.length;
  const isWritable = hasAdapter || inputs.every(({ json }) => json !== undefined);
  if (isWritable && files.length === 1 && count > 1 && !hasAdapter) {
    return { out: files[0], section: { count, files: files[0] } };
  }
  const series = isWritable && files.length === count ? seriesOf(files) : undefined;
  if (series) return { ...series, section: { count, files: series.out } };

  let folder = dirname(files[0]);
  while (folder !== dirname(folder) && !files.every((file) => file.startsWith(`${folder}/`)))
    folder = dirname(folder);
  const name = `level_{number:4}${hasAdapter ? extname(files[0]) : '.json'}`;
  const out = folder === '.' ? `levels/${name}` : portablePath(join(folder, name), PLAN_FILE);
  return { out, section: { files } };
}

/** The pattern of files that are numbered one after another, if these are. */
function seriesOf(files: readonly string[]): { out: string; first?: number } | undefined {
  const [, before, digits, after] = /^(.*?)(\d+)([^\d/]*)$/.exec(files[0]) ?? [];
  if (digits === undefined || /[{}]/.test(files[0])) return undefined;
  const out = `${before}{number${/^0\d/.test(digits) ? `:${digits.length}` : ''}}${after}`;
  const first = Number(digits);
  const fits = files.every((file, i) => file === fillPattern(out, { number: first + i }));
  return fits ? { out, ...(first !== 1 && { first }) } : undefined;
}
