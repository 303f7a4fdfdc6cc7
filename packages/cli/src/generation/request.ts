import { VARIANTS } from '@arrow-exodus/core';
import type { PackOptions, Requirements } from '@arrow-exodus/generator';
import { gatesFrom } from '../flags/gates';
import { flagWord } from '../flags/measures';
import type { Terminal } from '../terminal/terminal';
import { kindOf, type LevelFlags, measureFlags } from './flags';
import { readMasks, readTerrain } from './shape-files';

const DENSE_SIZE = { width: 20, height: 20 };

/** What to ask of the generator that the flags choose. It reads the files that they name. */
export async function requestFrom(
  flags: LevelFlags,
  terminal: Terminal,
): Promise<Partial<PackOptions>> {
  const kind = kindOf(flags);
  if (kind === 'dial') return { dial: dialOptions(flags) };
  return kind === 'dense'
    ? { dense: await denseOptions(flags, terminal) }
    : { flight: await flightOptions(flags) };
}

function sharedOptions(flags: LevelFlags) {
  const { budget, mechanics, limits, variant: words } = flags;
  const variants = VARIANTS.filter((name) => words?.includes(flagWord(name)));
  return {
    budget,
    mechanics,
    limits: limits && Object.fromEntries(limits),
    variant: words && Object.fromEntries(variants.map((name) => [name, true])),
  };
}

async function flightOptions(flags: LevelFlags): Promise<PackOptions['flight']> {
  const { chapter, size, open, exits, keepTerrain } = flags;
  const { arrows: band, ...bands } = gatesFrom(measureFlags(), flags);
  const arrows = band?.min === band?.max ? band?.min : undefined;
  const gates: Requirements = given({
    ...bands,
    arrows: arrows === undefined ? band : undefined,
    noTraps: flags.traps === false || undefined,
  });
  const sealed = open ? false : undefined;
  const terrain = flags.terrain === undefined ? undefined : await readTerrain(flags.terrain);
  const board = { ...size, sealed, exits, terrain, keepTerrain };
  return given({ ...sharedOptions(flags), ...board, chapter, arrows, gates });
}

async function denseOptions(flags: LevelFlags, terminal: Terminal): Promise<PackOptions['dense']> {
  const { mask, size, fill, minLength, maxLength, bend } = flags;
  const shape = mask
    ? { masks: (await readMasks(mask, flags, terminal)).map((maskFor) => maskFor(size)), ...size }
    : (size ?? DENSE_SIZE);
  const traps = flags.traps || undefined;
  const gates = gatesFrom(measureFlags(), flags);
  const arrows = { fill, minLength, maxLength, bend };
  return given({ ...sharedOptions(flags), ...shape, ...arrows, traps, gates });
}

function dialOptions(flags: LevelFlags): PackOptions['dial'] {
  const { chapter, budget, radius, pieces, family, waste } = flags;
  const { min: minTurns, max: maxTurns } = flags.minTurns ?? {};
  return given({ chapter, budget, radius, pieces, family, waste, minTurns, maxTurns });
}

/** A field that is present but undefined would take away the chapter's own value. */
function given<Fields extends object>(fields: Fields): Partial<Fields> {
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries) as Partial<Fields>;
}
