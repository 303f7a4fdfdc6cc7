/** The options that every job takes. */
export const JOB_OPTIONS = ['seed', 'onProgress', 'signal'];

export function badOption(message: string): never {
  const option = message.split(':')[0];
  throw Object.assign(new RangeError(message), { code: 'bad-option', option });
}

export function refuse(name: string, expected: string, found: unknown): never {
  const isPlain = typeof found === 'number' || typeof found === 'bigint';
  const shown = isPlain ? String(found) : JSON.stringify(found);
  return badOption(`${name}: expected ${expected}, found ${shown ?? 'nothing'}`);
}

/** A misspelt option would otherwise give an easier level than was meant, and no word of it. */
export function checkNames(name: string, object: unknown, known: readonly string[]): void {
  if (typeof object !== 'object' || object === null) refuse(name, 'an object', object);
  checkList(name, Object.keys(object), known);
}

// The checks below pass a value that is left out.

export function checkWhole(name: string, value: unknown, least: number, most?: number): void {
  if (value === undefined) return;
  const number = Number.isInteger(value) ? (value as number) : Number.NaN;
  if (number >= least && number <= (most ?? number)) return;
  refuse(name, `a whole number from ${least}${most === undefined ? '' : ` to ${most}`}`, value);
}

export function checkList(name: string, list: unknown, known: readonly string[]): void {
  if (list === undefined) return;
  if (!Array.isArray(list)) refuse(name, 'a list', list);
  for (const item of list) if (!known.includes(item)) refuse(name, known.join(', '), item);
}

export function checkFlag(name: string, value: unknown): void {
  if (value !== undefined && typeof value !== 'boolean') refuse(name, 'true or false', value);
}

export function checkSeed(seed: unknown): void {
  if (seed === undefined || typeof seed === 'string' || Number.isInteger(seed)) return;
  refuse('seed', 'a whole number or text', seed);
}

export function checkCells(name: string, cells: unknown): void {
  const isCell = (cell: unknown) =>
    Array.isArray(cell) && cell.length === 2 && cell.every(Number.isInteger);
  if (cells === undefined || (Array.isArray(cells) && cells.every(isCell))) return;
  refuse(name, 'a list of cells, each two whole numbers', cells);
}
