import { use } from 'react';
import { type Campaign, campaignOf, type Entry, findEntry, type SetName } from './campaigns';
import { FLIGHT } from './flight-campaign';

/** In the order of the home page. */
export const SETS = ['flight', 'pictures', 'masters', 'dial'] as const satisfies SetName[];

/** Known ahead, so that the home page can show progress in a set without loading it. */
export const SET_SIZES: Readonly<Record<SetName, number>> = {
  flight: 120,
  pictures: 48,
  masters: 48,
  dial: 48,
};

/** Only the set that a newcomer starts on is part of the first load. */
const LOADERS: Readonly<Record<SetName, () => Promise<Campaign>>> = {
  flight: async () => FLIGHT,
  dial: async () => (await import('./dial-campaign')).DIAL,
  async masters() {
    const { masterChapters, loadMasterLevel } = await import('@arrow-exodus/levels/masters');
    return campaignOf('masters', masterChapters(), loadMasterLevel);
  },
  async pictures() {
    const { pictureChapters, loadPictureLevel } = await import('@arrow-exodus/levels/pictures');
    return campaignOf('pictures', pictureChapters(), loadPictureLevel);
  },
};

const loads: Partial<Record<SetName, Promise<Campaign>>> = {};

export function loadSet(set: SetName): Promise<Campaign> {
  loads[set] ??= LOADERS[set]();
  return loads[set];
}

/** Suspends until the set has come. */
export function useSet(set: SetName): Campaign {
  return set === 'flight' ? FLIGHT : use(loadSet(set));
}

/** The set whose map or level an address names. */
export function setOf(address: string | undefined): SetName | undefined {
  return SETS.find((set) => `${address}/`.startsWith(`/${set}/`));
}

export async function loadEntry(address: string | undefined): Promise<Entry | undefined> {
  const set = setOf(address);
  return set && findEntry(await loadSet(set), address);
}
