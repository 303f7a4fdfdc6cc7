import { createStore } from './store';

type StorageTrouble = 'blocked' | 'full' | 'damaged' | 'corrupt' | 'newer';

/** The latest thing that the player should know about their storage. */
export const storageTrouble = createStore<StorageTrouble | undefined>(undefined);

export const KEY_PREFIX = 'arrow-exodus:';

const reported = new Set<StorageTrouble>();

/** The keys whose latest text could not be written. */
const unwritten = new Set<string>();

/** Whether a reload would lose something. */
export const hasUnstoredChanges = () => unwritten.size > 0;

/** Each kind is told once while it lasts: full storage would otherwise warn on every move. */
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
    if (unwritten.delete(key) && !hasUnstoredChanges()) reported.delete('full');
    return true;
  } catch (error) {
    unwritten.add(key);
    reportTrouble((error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked');
    return false;
  }
}

/** Whether a copy of the text is now safe under a key of its own. */
export function keepAside(key: string, text: string): boolean {
  for (let slot = 0; ; slot++) {
    const name = `${key}:aside:${slot}`;
    const kept = readText(name);
    if (kept === text) return true;
    if (kept === null) return writeText(name, text);
  }
}

/** Everything that was kept aside because it could not be read, from any document. */
export function textsKeptAside(): { name: string; text: string }[] {
  try {
    return Object.entries<string>(localStorage)
      .filter(([key]) => key.startsWith(KEY_PREFIX) && key.includes(':aside:'))
      .map(([key, text]) => ({ name: key.slice(KEY_PREFIX.length).replaceAll(':', '-'), text }))
      .sort((a, b) => a.name.localeCompare(b.name));
  } catch {
    return [];
  }
}
