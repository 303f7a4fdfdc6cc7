import { createStore } from './store';

export type StorageTrouble = 'blocked' | 'full' | 'corrupt' | 'newer';

/** The latest thing that the player should know about their storage. */
export const storageTrouble = createStore<StorageTrouble | undefined>(undefined);

export const KEY_PREFIX = 'arrow-exodus:';

const reported = new Set<StorageTrouble>();

/** Each kind is told once a visit: full storage would otherwise warn on every move. */
export function reportTrouble(trouble: StorageTrouble): void {
  if (reported.has(trouble)) return;
  reported.add(trouble);
  storageTrouble.update(() => trouble);
}

/** The stored text, or null if there is none or storage is blocked. Never throws. */
export function readText(key: string): string | null {
  try {
    return localStorage.getItem(KEY_PREFIX + key);
  } catch {
    reportTrouble('blocked');
    return null;
  }
}

/** Whether the text was stored. Never throws. */
export function writeText(key: string, text: string): boolean {
  try {
    localStorage.setItem(KEY_PREFIX + key, text);
    return true;
  } catch (error) {
    reportTrouble((error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked');
    return false;
  }
}

/** Every text that was set aside from `key` because it could not be read, oldest first. */
export function textsKeptAside(key: string): string[] {
  const texts: string[] = [];
  for (;;) {
    const text = readText(`${key}:aside:${texts.length}`);
    if (text === null) return texts;
    texts.push(text);
  }
}

/** Whether a copy of the text is now safe under a key of its own. */
export function keepAside(key: string, text: string): boolean {
  const kept = textsKeptAside(key);
  return kept.includes(text) || writeText(`${key}:aside:${kept.length}`, text);
}
