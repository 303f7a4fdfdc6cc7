import { MECHANICS, type Mechanic, mechanicsOf } from '@arrow-exodus/core';
import { neededBy, ON_GROUND, withoutClashes } from './mechanics/kits';
import { MOTIF_MECHANICS } from './motif-kinds';
import type { GenerateOptions } from './options';

// What a request says about mechanics, before any seed has chosen.

export function presentIn(terrain: readonly string[] | undefined): Mechanic[] {
  return terrain ? mechanicsOf({ terrain, arrows: [] }) : [];
}

/** The mechanics that the motifs and gates ask for. */
export function impliedMechanics({ motifs = [], gates }: GenerateOptions): Mechanic[] {
  return [...motifs.map((kind) => MOTIF_MECHANICS[kind]), ...(gates?.mechanics ?? [])];
}

/** The mechanics that are asked for, by name or by implication, and those that they need. */
export function namedMechanics(options: GenerateOptions): Mechanic[] {
  const { mechanics = [], terrain } = options;
  const isEverything = MECHANICS.every((mechanic) => mechanics.includes(mechanic));
  const listed = isEverything ? withoutClashes(mechanics) : mechanics;
  const named = [...listed, ...impliedMechanics(options)];
  return [...new Set([...named, ...neededBy(named, presentIn(terrain))])];
}

/** The mechanics whose parts on the caller's terrain are neither added to nor taken away. */
export function keptMechanics(options: GenerateOptions): Mechanic[] {
  const { terrain, keepTerrain } = options;
  if (!terrain || keepTerrain === false) return [];
  const [named, present] = [namedMechanics(options), presentIn(terrain)];
  return ON_GROUND.filter((mechanic) => present.includes(mechanic) || !named.includes(mechanic));
}
