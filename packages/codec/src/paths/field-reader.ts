import type { Fields } from '@arrow-exodus/core/internal';
import { CodecError } from '../error';
import { excerpt } from '../grid/quoting';

export function badPaths(path: string, cause: string): CodecError {
  return new CodecError('bad-paths', `${path}: ${cause}`, { path });
}

export function unexpected(path: string, expected: string, value: unknown): CodecError {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  const found = value === undefined ? 'nothing' : excerpt(text);
  return badPaths(path, `expected ${expected}, found ${found}`);
}

/** A field that nothing has read, at any depth. */
export interface UnreadField {
  readonly field: string;
  readonly path: string;
  readonly value: unknown;
}

/** Hands out an object's fields one by one, and keeps those that nothing has taken. */
export class FieldReader {
  /** The object's path with its closing dot, or nothing for the level. */
  readonly prefix: string;
  readonly #left: Map<string, unknown>;
  readonly #kept: [string, unknown][] = [];
  readonly #nested: FieldReader[] = [];

  constructor(json: object, prefix = '') {
    this.prefix = prefix;
    this.#left = new Map(Object.entries(json));
  }

  /** Many JSON writers put `null` where a field has no value. */
  peek(name: string): unknown {
    return this.#left.get(name) ?? undefined;
  }

  /** The first of these fields that has a value. */
  find(names: readonly string[]): string | undefined {
    return names.find((name) => this.peek(name) !== undefined);
  }

  take(name: string): unknown {
    const value = this.peek(name);
    this.#left.delete(name);
    return value;
  }

  /** Keeps what is left of a nested object, or of a list of them, if anything is. */
  keep(name: string, nested: FieldReader | readonly (FieldReader | undefined)[]): void {
    const readers = nested instanceof FieldReader ? [nested] : nested;
    if (!readers.some((reader) => reader && reader.#left.size + reader.#kept.length > 0)) return;
    const rests = readers.map((reader) => reader?.rest() ?? {});
    this.#kept.push([name, nested instanceof FieldReader ? rests[0] : rests]);
    for (const reader of readers) if (reader) this.#nested.push(reader);
  }

  /** What is left, nested as it was. */
  rest(): Fields {
    return Object.fromEntries([...this.#left, ...this.#kept]);
  }

  unread(): UnreadField[] {
    return [
      ...Array.from(this.#left, ([field, value]) => ({ field, value, path: this.prefix + field })),
      ...this.#nested.flatMap((reader) => reader.unread()),
    ];
  }
}
