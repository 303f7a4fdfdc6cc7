import { MECHANICS, type Mechanic } from '@arrow-exodus/core';
import { lock, slider, spinner, stepper, tail, twin } from './arrow-kinds';
import { operatorsOfGate } from './gates';
import type { Limits, Operators } from './operators';
import { oneUse, operatorsOfTile } from './tiles';
import { wall } from './walls';

/** Every mechanic's operators. They clean up in this order, with the cheapest first. */
export const OPERATORS = /* @__PURE__ */ ((): Readonly<Record<Mechanic, Operators>> => ({
  wall,
  mirror: operatorsOfTile('mirror', 0.27),
  deflector: operatorsOfTile('deflector', 0.18),
  pit: operatorsOfTile('pit', 0.14),
  portal: operatorsOfTile('portal', 0.14),
  'one-use': oneUse,
  tail,
  spinner,
  stepper,
  twin,
  gate: operatorsOfGate('gate'),
  shutter: operatorsOfGate('shutter'),
  slider,
  lock,
}))();

/** The mechanics that fall under `keepTerrain`. */
export const TERRAIN_MECHANICS = /* @__PURE__ */ MECHANICS.filter(
  (each) => OPERATORS[each].isTerrain,
);

/** The default limits for a level with so many arrows. */
export function limitsFor(arrows: number): Limits {
  return Object.fromEntries(
    MECHANICS.map((each) => [each, OPERATORS[each].most(arrows)]),
  ) as Limits;
}

/** Two of these mechanics that no level can have together. */
export function clashIn(mechanics: readonly Mechanic[]): [Mechanic, Mechanic] | undefined {
  for (const one of mechanics) {
    const other = OPERATORS[one].excludes?.find((each) => mechanics.includes(each));
    if (other) return [one, other];
  }
  return undefined;
}

/** These mechanics, less any that excludes another of them. */
export function withoutClashes(mechanics: readonly Mechanic[]): Mechanic[] {
  return mechanics.filter(
    (one) => !OPERATORS[one].excludes?.some((each) => mechanics.includes(each)),
  );
}

/** What these mechanics need, and is neither among them nor `present`. */
export function neededBy(mechanics: readonly Mechanic[], present: readonly Mechanic[]): Mechanic[] {
  return mechanics.flatMap((mechanic) => {
    const { needs = [] } = OPERATORS[mechanic];
    const isMet = needs.some((each) => mechanics.includes(each) || present.includes(each));
    return isMet ? [] : needs.slice(0, 1);
  });
}
