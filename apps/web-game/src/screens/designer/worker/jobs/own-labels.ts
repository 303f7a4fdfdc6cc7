import type { Arrow, Cell, FlightLevelJson } from '@arrow-exodus/core';
import { isAt } from '../../draft/cells';
import type { FixedParts } from './fixed-parts';

type Labelled = readonly [at: Cell, label: string | undefined];

/** For each label of a new level, the one that the old level had in that place, or a spare one. */
function relabelling(now: readonly Labelled[], before: readonly Labelled[]) {
  const spare = [...'abcdefghijklmnopqrstuvwxyz'].filter(
    (letter) => !before.some(([, label]) => label === letter),
  );
  const labels = new Map<string | undefined, string>();
  for (const [at, label] of now) {
    if (label === undefined || labels.has(label)) continue;
    const old = before.find(([place]) => isAt(place, at))?.[1];
    // The generator may have given two gates of one colour a key each.
    const isFree = old !== undefined && ![...labels.values()].includes(old);
    labels.set(label, isFree ? old : (spare.shift() ?? `${label}+`));
  }
  return (label: string) => labels.get(label) as string;
}

/** Gives back what the generator does not carry: labels, which choose colours, and `meta`. */
export function withOwnLabels(
  made: FlightLevelJson,
  { level, pinned }: FixedParts,
): FlightLevelJson {
  const keysOf = ({ gates = [] }: FlightLevelJson) =>
    gates.map(({ at, key }): Labelled => [at, key]);
  const twinsOf = (arrows: readonly Arrow[]) => arrows.map(({ at, twin }): Labelled => [at, twin]);
  const keyFor = relabelling(keysOf(made), keysOf(level));
  const twinFor = relabelling(twinsOf(made.arrows), twinsOf(pinned));
  const arrows = made.arrows.map((arrow) => {
    const meta = pinned.find(({ at }) => isAt(at, arrow.at))?.meta;
    return {
      ...arrow,
      ...(arrow.key && { key: keyFor(arrow.key) }),
      ...(arrow.twin && { twin: twinFor(arrow.twin) }),
      ...(meta !== undefined && { meta }),
    };
  });
  return {
    ...made,
    arrows,
    gates: made.gates?.map((gate) => ({ ...gate, key: keyFor(gate.key) })),
  };
}
