import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { type PathOptions, readLevels } from '@arrow-exodus/codec';
import { codedError } from '@arrow-exodus/core/internal';
import type { Input } from './input';

/** A maker's own reader. It gives one level or several, at once or in time. */
export type Adapter = (bytes: Buffer, context: { readonly file: string }) => unknown;

/** A maker's own writer. It is called for each file, with the levels that go into it. */
export type WriteAdapter = (
  levels: readonly object[],
  context: { readonly file?: string },
) => unknown;

/** What a maker's module offers: its default export, its `write`, or both. */
export interface AdapterModule {
  readonly read?: Adapter;
  readonly write?: WriteAdapter;
}

/** @throws an error whose message says why the module cannot serve. */
export async function loadAdapter(path: string): Promise<AdapterModule> {
  if (!existsSync(path)) throw codedError('adapter-failed', 'there is no such file');
  const module = await import(pathToFileURL(path).href);
  const [read, write] = [module.default, module.write].map((each) =>
    typeof each === 'function' ? each : undefined,
  );
  if (read || write) return { read, write };
  throw codedError(
    'adapter-failed',
    'it needs a default export such as: export default (bytes) => [level, …]',
  );
}

/** An adapter that is there to write must still let our own JSON and share codes in. */
export function passingOurFormats(read: Adapter): Adapter {
  return (bytes, context) => {
    const [first] = readLevels(bytes);
    const { terrain, pieces, yUp } = Object(first?.json);
    const isOurs = terrain || pieces || yUp !== undefined || bytes.includes('AEX1:');
    return first?.level && isOurs ? bytes : read(bytes, context);
  };
}

/** What an adapter gives is read as a file would be, so it may be in any format. */
export async function* adapt(
  adapter: Adapter,
  file: string,
  bytes: Buffer,
  options: PathOptions,
): AsyncGenerator<Input> {
  let nth = 0;
  try {
    for await (const item of itemsOf(await adapter(bytes, { file }))) {
      const entries = readLevels(isText(item) ? item : JSON.stringify(item ?? null), options);
      for (const { line: _, ...entry } of entries) yield { file, nth: ++nth, ...entry };
    }
  } catch (thrown) {
    const cause = thrown instanceof Error ? thrown.message : String(thrown);
    yield { file, error: { code: 'adapter-failed', message: `the adapter failed: ${cause}` } };
  }
}

function isText(value: unknown): value is string | Uint8Array {
  return typeof value === 'string' || value instanceof Uint8Array;
}

function itemsOf(result: unknown): Iterable<unknown> | AsyncIterable<unknown> {
  if (result === undefined) throw codedError('adapter-failed', 'it returned nothing');
  const isSeveral = Symbol.iterator in Object(result) || Symbol.asyncIterator in Object(result);
  return isSeveral && !isText(result) ? (result as Iterable<unknown>) : [result];
}
