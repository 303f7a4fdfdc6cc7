import { CodecError } from '../error';
import { excerpt } from '../grid/quoting';

export function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function badPaths(path: string, cause: string): CodecError {
  return new CodecError('bad-paths', `${path}: ${cause}`, { path });
}

export function unexpected(path: string, expected: string, value: unknown): CodecError {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  const found = value === undefined ? 'nothing' : excerpt(text);
  return badPaths(path, `expected ${expected}, found ${found}`);
}

/** An object's fields, taken one by one, so that those that nothing has read can be kept. */
export class Fields {
  readonly #left: Map<string, unknown>;

  constructor(json: object) {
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

  /** Puts back what is left of a nested object, if anything is. */
  keep(name: string, nested: Fields): void {
    if (nested.#left.size > 0) this.#left.set(name, nested.rest());
  }

  rest(): Record<string, unknown> {
    return Object.fromEntries(this.#left);
  }
}
