import { codedError } from '@arrow-exodus/core/internal';
import type { PackOptions } from '@arrow-exodus/generator';
import {
  kindOf,
  type LevelKind,
  misplacedSetting,
  requestOf,
} from '@arrow-exodus/generator/internal';
import { flagWord } from '../flags/measures';
import type { Terminal } from '../terminal/terminal';
import { type LevelFlags, settingsFrom } from './flags';
import { readMasks, readTerrain } from './shape-files';

const KIND_NAMES: Readonly<Record<LevelKind, string>> = {
  flight: 'flight levels',
  dense: '--dense boards',
  dial: '--rules dial',
};

/** What to ask of the generator that the flags choose. It reads the files that they name. */
export async function requestFrom(
  flags: LevelFlags,
  terminal: Terminal,
): Promise<Partial<PackOptions>> {
  const settings = settingsFrom(flags);
  const kind = kindOf(settings, flags.ramp && [flags.ramp.measure]);
  const misplaced = misplacedSetting(settings, kind);
  if (misplaced) {
    const uses = misplaced.kinds.map((each) => KIND_NAMES[each]).join(' and ');
    refuse(`--${flagWord(misplaced.name)} is for ${uses}, not ${KIND_NAMES[kind]}`);
  }
  const { mask, size, terrain, keepTerrain } = flags;
  for (const name of ['colors', 'background'] as const) {
    if (flags[name] !== undefined && !mask) refuse(`--${name} is for a --mask that is a picture`);
  }
  if (keepTerrain !== undefined && !terrain) refuse('--keep-terrain needs --terrain');

  const request = requestOf(settings, kind, terrain ? { terrain: await readTerrain(terrain) } : {});
  if (!mask || !('dense' in request)) return request;
  const masks = (await readMasks(mask, flags, terminal)).map((maskFor) => maskFor(size));
  return { dense: { ...request.dense, masks } };
}

function refuse(message: string): never {
  throw codedError('bad-option', message);
}
