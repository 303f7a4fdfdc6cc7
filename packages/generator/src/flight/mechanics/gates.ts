// The operators of gates, which open once their keys have left, and shutters, which close then.

import {
  type DraftGate,
  draftWith,
  isVacant,
  NONE,
  withArrow,
  withArrowsWhere,
} from '../draft/draft';
import type { SimulatedFlight, SolvedDraft } from '../draft/simulator';
import { anyArrow, type CleanUp, type Mutation, type Operators, perArrow } from './operators';

/** Players tell keys apart by colour and shape, and so only a few. */
export const KEYS = [0, 1, 2, 3, 4, 5];
/** A key is one of this many arrows that leave nearest in time to its gate's use. */
const NEAREST = 3;

/** The flights of the winning line that pass over a cell. */
function crossings({ flights }: SolvedDraft, cell: number): SimulatedFlight[] {
  return flights.filter(({ route, length }) => {
    const place = route.cells.indexOf(cell);
    return place >= 0 && place < length;
  });
}

/** A cell that the solution flies over and that could take a gate, as a gap in the rim can. */
function siteOn(
  solved: SolvedDraft,
  { route, length }: SimulatedFlight,
  place: number,
): number | undefined {
  const cell = route.cells[place];
  if (place >= length || solved.gates.some((gate) => gate.cell === cell)) return undefined;
  return isVacant(solved, cell) || solved.grid.exits.includes(cell) ? cell : undefined;
}

/** A gate's key leaves before the first flight through it, and a shutter's after the last. */
function addGate(shuts: boolean): Mutation {
  return (solved, { random }) => {
    const flight = random.pick(solved.flights);
    const cell = siteOn(solved, flight, random.below(flight.length));
    if (cell === undefined) return undefined;
    const moves = crossings(solved, cell).map(({ move }) => move);
    const leaving = solved.flights.filter(({ end }) => end !== 'rested');
    const holders = shuts
      ? leaving.filter(({ move }) => move > moves[moves.length - 1]).slice(0, NEAREST)
      : leaving.filter(({ move }) => move < moves[0]).slice(-NEAREST);
    if (holders.length === 0) return undefined;

    const { arrow } = random.pick(holders);
    const isInUse = (key: number) => solved.gates.some((gate) => gate.key === key);
    const held = solved.arrows[arrow].key;
    const key = isInUse(held) ? held : KEYS.find((each) => !isInUse(each));
    if (key === undefined) return undefined;
    const keyed = withArrowsWhere(solved, (each) => each.key === key && !isInUse(key), {
      key: NONE,
    });
    const gates = [...solved.gates, { cell, key, shuts }];
    return draftWith(withArrow(keyed, arrow, { key }), { gates });
  };
}

/** Removes or moves a gate, or gives its key to another arrow, in place of its holders or too. */
const changeGate: Mutation = (solved, context) => {
  const { random } = context;
  if (solved.gates.length === 0) return undefined;
  const gate = random.pick(solved.gates);
  if (random.chance(0.15))
    return draftWith(solved, { gates: solved.gates.filter((each) => each !== gate) });
  if (random.chance(0.6)) {
    const { key } = gate;
    const isHandedOn = random.chance(0.6);
    const rest = withArrowsWhere(solved, (each) => isHandedOn && each.key === key, { key: NONE });
    return withArrow(rest, anyArrow(solved, context), { key });
  }
  const flight = random.pick(solved.flights);
  const cell = siteOn(solved, flight, random.below(flight.length));
  if (cell === undefined) return undefined;
  return draftWith(solved, {
    gates: solved.gates.map((each) => (each === gate ? { ...gate, cell } : each)),
  });
};

/** A gate must block some arrow and be passed later. A shutter's keys must be able to shut it early. */
const cleanUpGates: CleanUp = (solved, legalMoves) => {
  function matters({ cell, key, shuts }: DraftGate, index: number): boolean {
    const last = crossings(solved, cell).pop();
    if (!last) return false;
    if (!shuts) return legalMoves().blockingGates.includes(index);
    return solved.arrows.every(
      (arrow, i) =>
        arrow.key !== key || (i !== last.arrow && legalMoves().firstLegal[i] <= last.move),
    );
  }
  const gates = solved.gates.filter(matters);
  return gates.length < solved.gates.length ? draftWith(solved, { gates }) : solved;
};

export function operatorsOfGate(kind: 'gate' | 'shutter'): Operators {
  const add = addGate(kind === 'shutter');
  return {
    isTerrain: true,
    most: perArrow(0.25),
    count: ({ gates }) => gates.filter(({ shuts }) => shuts === (kind === 'shutter')).length,
    addLast: add,
    mutations: [
      [add, 4],
      [changeGate, 3],
    ],
    cleanUp: cleanUpGates,
  };
}
