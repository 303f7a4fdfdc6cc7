import type { Cell } from '@arrow-exodus/core';
import { letter } from '../draft/convert';
import {
  type DraftGate,
  isVacant,
  NONE,
  revised,
  withArrow,
  withArrowsWhere,
} from '../draft/draft';
import type { Trip } from '../draft/rehearsal';
import type { Plan } from '../draft/schedule';
import { anyArrow, type Kit, type Mutation, perArrow, type Sweep } from './kit';
import type { Offer, Workpiece } from './workpiece';

/** Players tell keys apart by colour and shape, and so only a few. */
const KEYS = [0, 1, 2, 3, 4, 5];
/** A key is one of this many arrows that leave nearest in time to its gate's use. */
const NEAREST = 3;
/** Any arrow could be the key to any cell, so a large board offers only a spread of the pairs. */
const MOST_OFFERS = 4000;

function crossings({ trips }: Plan, cell: number): Trip[] {
  return trips.filter(({ route, length }) => {
    const place = route.cells.indexOf(cell);
    return place >= 0 && place < length;
  });
}

/** A cell that the solution flies over and that could take a gate, as a gap in the rim can. */
function siteOn(plan: Plan, { route, length }: Trip, place: number): number | undefined {
  const cell = route.cells[place];
  if (place >= length || plan.gates.some((gate) => gate.cell === cell)) return undefined;
  return isVacant(plan, cell) || plan.ground.exits.includes(cell) ? cell : undefined;
}

/** A gate's key leaves before the first flight through it, and a shutter's after the last. */
function addGate(shuts: boolean): Mutation {
  return (plan, { random }) => {
    const trip = random.pick(plan.trips);
    const cell = siteOn(plan, trip, random.below(trip.length));
    if (cell === undefined) return undefined;
    const moves = crossings(plan, cell).map(({ move }) => move);
    const leaving = plan.trips.filter(({ end }) => end !== 'rested');
    const holders = shuts
      ? leaving.filter(({ move }) => move > moves[moves.length - 1]).slice(0, NEAREST)
      : leaving.filter(({ move }) => move < moves[0]).slice(-NEAREST);
    if (holders.length === 0) return undefined;

    const { arrow } = random.pick(holders);
    const isInUse = (key: number) => plan.gates.some((gate) => gate.key === key);
    const held = plan.arrows[arrow].key;
    const key = isInUse(held) ? held : KEYS.find((each) => !isInUse(each));
    if (key === undefined) return undefined;
    const keyed = withArrowsWhere(plan, (each) => each.key === key && !isInUse(key), { key: NONE });
    const gates = [...plan.gates, { cell, key, shuts }];
    return revised(withArrow(keyed, arrow, { key }), { gates });
  };
}

/** Removes or moves a gate, or gives its key to another arrow, in place of its holders or too. */
const changeGate: Mutation = (plan, licence) => {
  const { random } = licence;
  if (plan.gates.length === 0) return undefined;
  const index = random.below(plan.gates.length);
  const gate = plan.gates[index];
  if (random.chance(0.15)) return revised(plan, { gates: plan.gates.toSpliced(index, 1) });
  if (random.chance(0.6)) {
    const { key } = gate;
    const isHandedOn = random.chance(0.6);
    const rest = withArrowsWhere(plan, (each) => isHandedOn && each.key === key, { key: NONE });
    return withArrow(rest, anyArrow(plan, licence), { key });
  }
  const trip = random.pick(plan.trips);
  const cell = siteOn(plan, trip, random.below(trip.length));
  if (cell === undefined) return undefined;
  return revised(plan, { gates: plan.gates.with(index, { ...gate, cell }) });
};

/** A gate must bar someone and be passed later. A shutter's keys must be able to drop it too soon. */
const sweep: Sweep = (plan, choices) => {
  function matters({ cell, key, shuts }: DraftGate, index: number): boolean {
    const last = crossings(plan, cell).at(-1);
    if (!last) return false;
    if (!shuts) return choices().barring.includes(index);
    return plan.arrows.every(
      (arrow, i) => arrow.key !== key || (i !== last.arrow && choices().firstLegal[i] <= last.move),
    );
  }
  const gates = plan.gates.filter(matters);
  return gates.length < plan.gates.length ? revised(plan, { gates }) : plan;
};

function additions(level: Workpiece, kind: 'gate' | 'shutter'): Offer[] {
  const { arrows, gates = [] } = level.level;
  const unused = KEYS.map(letter).find((label) => arrows.every(({ key }) => key !== label));
  const { vacant } = level;
  const stride = Math.ceil((level.arrows.length * vacant.length) / MOST_OFFERS);
  return level.arrows.flatMap((arrow, turn) => {
    const key = arrow.key ?? unused;
    if (!key) return [];
    const sites: Cell[] = [];
    for (let i = turn % stride; i < vacant.length; i += stride) sites.push(vacant[i]);
    return sites.map((at) => {
      const sentence = `Put a ${kind} at ${at}, with ${arrow.it} as its key.`;
      return level.offer({ kind, cells: [at, arrow.at], sentence }, () => ({
        arrows: level.arrowsWith(arrow, { key }),
        gates: [...gates, { at, key, shuts: kind === 'shutter' }],
      }));
    });
  });
}

function removals(level: Workpiece, kind: 'gate' | 'shutter'): Offer[] {
  const { arrows, gates = [] } = level.level;
  return gates.flatMap(({ at, key, shuts }, index) => {
    if (Boolean(shuts) !== (kind === 'shutter') || level.isPinned(at)) return [];
    const others = gates.toSpliced(index, 1);
    const isSpare = (arrow: number) =>
      others.every((gate) => gate.key !== key) &&
      level.arrows.some((loose) => loose.index === arrow && loose.key === key);
    return level.offer({ kind, cells: [at], sentence: `Remove the ${kind} at ${at}.` }, () => ({
      arrows: arrows.map((arrow, i) => (isSpare(i) ? { ...arrow, key: undefined } : arrow)),
      gates: others,
    }));
  });
}

function kitOf(kind: 'gate' | 'shutter'): Kit {
  const add = addGate(kind === 'shutter');
  return {
    isOnGround: true,
    most: perArrow(0.25),
    count: ({ gates }) => gates.filter(({ shuts }) => shuts === (kind === 'shutter')).length,
    fit: add,
    mutations: [
      [add, 4],
      [changeGate, 3],
    ],
    sweep,
    additions: (level) => additions(level, kind),
    removals: (level) => removals(level, kind),
  };
}

export const gate = /* @__PURE__ */ kitOf('gate');
export const shutter = /* @__PURE__ */ kitOf('shutter');
