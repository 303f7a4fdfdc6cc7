import { type DocumentFormat, formatDocument, parseDocument } from './document';
import { KEY_PREFIX, keepAside, readText, reportTrouble, writeText } from './safe-storage';
import { createStore, type Store } from './store';

interface StoredOptions<T> extends DocumentFormat<T> {
  readonly key: string;
  readonly empty: T;
}

/**
 * A store kept in localStorage and shared by every tab. Each update starts from what is stored at
 * that moment, so tabs never erase each other's work. Without storage it carries on in memory.
 */
export function createStored<T extends object>(options: StoredOptions<T>): Store<T> {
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
    if (reading.ok) store.update(() => reading.value);
    else {
      reportTrouble(reading.cause);
      mayOverwrite = keepAside(key, text);
    }
  }

  catchUp();
  globalThis.addEventListener?.('storage', (event) => {
    if (event.key === KEY_PREFIX + key) catchUp();
  });

  return {
    ...store,
    update(change) {
      catchUp();
      store.update(change);
      const text = formatDocument(store.get(), options);
      if (mayOverwrite && writeText(key, text)) knownText = text;
    },
  };
}
