import { MECHANICS, type Mechanic } from '@arrow-exodus/core';
import { fixtures } from './fixtures';
import { gate, shutter } from './gate';
import type { Kit, Limits } from './kit';
import { lock } from './lock';
import { oneUse } from './one-use';
import { slider } from './slider';
import { spinner } from './spinner';
import { stepper } from './stepper';
import { tail } from './tail';
import { twin } from './twin';
import { wall } from './wall';

/** Every mechanic's kit. They sweep in this order, so those that need no `Choices` come first. */
export const KITS: Readonly<Record<Mechanic, Kit>> = {
  wall,
  mirror: fixtures.mirror,
  deflector: fixtures.deflector,
  pit: fixtures.pit,
  portal: fixtures.portal,
  'one-use': oneUse,
  tail,
  spinner,
  stepper,
  twin,
  gate,
  shutter,
  slider,
  lock,
};

export const ON_GROUND = /* @__PURE__ */ MECHANICS.filter((each) => KITS[each].isOnGround);

export function limitsFor(arrows: number): Limits {
  return Object.fromEntries(MECHANICS.map((each) => [each, KITS[each].most(arrows)])) as Limits;
}

/** Two of these mechanics that no level can have together. */
export function clashIn(mechanics: readonly Mechanic[]): [Mechanic, Mechanic] | undefined {
  for (const one of mechanics) {
    const other = KITS[one].excludes?.find((each) => mechanics.includes(each));
    if (other) return [one, other];
  }
  return undefined;
}

/** These mechanics, less any that excludes another of them. */
export function withoutClashes(mechanics: readonly Mechanic[]): Mechanic[] {
  return mechanics.filter((one) => !KITS[one].excludes?.some((each) => mechanics.includes(each)));
}

/** What these mechanics need, and is neither among them nor `present`. */
export function neededBy(mechanics: readonly Mechanic[], present: readonly Mechanic[]): Mechanic[] {
  return mechanics.flatMap((mechanic) => {
    const { needs = [] } = KITS[mechanic];
    const isMet = needs.some((each) => mechanics.includes(each) || present.includes(each));
    return isMet ? [] : needs.slice(0, 1);
  });
}
