import * as v from 'valibot';
import { useStore } from '../storage/store';
import { createStored } from '../storage/stored';

const browserLanguage = globalThis.navigator?.language.startsWith('zh') ? 'zh' : 'en';

const schema = v.object({
  language: v.fallback(v.picklist(['en', 'zh']), browserLanguage),
  theme: v.fallback(v.picklist(['system', 'light', 'dark']), 'system'),
  look: v.fallback(v.picklist(['auto', 'tiles', 'lines']), 'auto'),
  motion: v.fallback(v.picklist(['system', 'reduced']), 'system'),
  lives: v.fallback(v.picklist(['three', 'unlimited']), 'three'),
  sound: v.fallback(v.picklist(['on', 'off']), 'on'),
  playLog: v.fallback(v.picklist(['on', 'off']), 'off'),
  /** Whether the home page's word on the risk to progress has been closed. */
  hasSeenRisk: v.fallback(v.boolean(), false),
});

export type Settings = v.InferOutput<typeof schema>;

export const settings = createStored({
  key: 'settings',
  version: 1,
  schema,
  empty: v.parse(schema, {}),
});

export const useSettings = () => useStore(settings);

export function changeSettings(change: Partial<Settings>): void {
  settings.update((current) => ({ ...current, ...change }));
}
