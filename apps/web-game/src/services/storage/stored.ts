import { type DocumentFormat, formatDocument, parseDocument } from './document';
import { KEY_PREFIX, keepAside, readText, reportTrouble, writeText } from './safe-storage';
import { createStore, type Store } from './store';

interface StoredOptions<T> extends DocumentFormat<T> {
  readonly key: string;
  readonly empty: T;
}

export interface Stored<T> extends Store<T> {
  /** Whether the change reached storage. If not, it carries on in memory. */
  update(change: (value: T) => T): boolean;
  /** Like `update`, but a change that cannot be stored is not made at all. */
  commit(change: (value: T) => T): boolean;
  /** Takes in what another tab has stored, without waiting for the browser to tell of it. */
  catchUp(): void;
}

/**
 * A store kept in localStorage and shared by every tab. Each update starts from what is stored at
 * that moment, so tabs never erase each other's work. Without storage it carries on in memory.
 */
export function createStored<T extends object>(options: StoredOptions<T>): Stored<T> {
  const { key, empty } = options;
  const store = createStore(empty);
  let knownText: string | null = null;
  /** False while the key holds the only copy of something unreadable. */
  let mayOverwrite = true;

  function catchUp(): void {
    const text = readText(key);
    if (text === knownText) return;
    knownText = text;
    mayOverwrite = true;
    if (text === null) return;
    const reading = parseDocument(text, options);
    if (!reading.ok || reading.isDamaged) {
      reportTrouble(reading.ok ? 'damaged' : reading.cause);
      mayOverwrite = keepAside(key, text);
    }
    if (reading.ok) store.update(() => reading.value);
  }

  catchUp();
  globalThis.addEventListener?.('storage', (event) => {
    if (event.key === KEY_PREFIX + key) catchUp();
  });
  // A page that the Back button brings out of the cache has heard no events meanwhile.
  globalThis.addEventListener?.('pageshow', catchUp);

  function write(change: (value: T) => T, mustBeStored: boolean): boolean {
    catchUp();
    const value = change(store.get());
    const text = formatDocument(value, options);
    const isStored = mayOverwrite && writeText(key, text);
    if (isStored) knownText = text;
    if (isStored || !mustBeStored) store.update(() => value);
    return isStored;
  }

  return {
    ...store,
    catchUp,
    update: (change) => write(change, false),
    commit: (change) => write(change, true),
  };
}
