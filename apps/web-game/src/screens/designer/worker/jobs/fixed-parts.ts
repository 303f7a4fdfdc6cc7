import { type Arrow, type Cell, checkLevel, type FlightLevelJson } from '@arrow-exodus/core';
import { buildBackwards } from '@arrow-exodus/generator';
import { solve } from '@arrow-exodus/solver';
import { bodyOf, FLOOR, includesCell, isAt, STONE } from '../../draft/cells';

/** What Fill must keep that rows of terrain cannot say: pinned arrows, gates and one-use marks. */
export interface FixedParts {
  /** The draft with only its pinned arrows, their twins and the arrows that hold its keys. */
  readonly level: FlightLevelJson;
  /** Where no new arrow may start. */
  readonly taken: readonly Cell[];
}

const SOLVING_BUDGET = 20_000;

const withTwins = (arrows: readonly Arrow[], test: (arrow: Arrow) => boolean) => {
  const pairs = arrows.filter(test).flatMap(({ twin }) => twin ?? []);
  return arrows.filter((arrow) => test(arrow) || pairs.some((twin) => twin === arrow.twin));
};

const liesOn = (cells: readonly Cell[]) => (arrow: Arrow) =>
  bodyOf(arrow).some((cell) => includesCell(cells, cell));

export function fixedPartsOf(
  sketch: FlightLevelJson,
  pins: readonly Cell[],
): FixedParts | undefined {
  const { gates = [], oneUse = [] } = sketch;
  const isNeeded = (arrow: Arrow) =>
    liesOn(pins)(arrow) || gates.some(({ key }) => key === arrow.key);
  const arrows = withTwins(sketch.arrows, isNeeded);
  const pinnedFloor = pins.filter(([x, y]) => sketch.terrain[y][x] === FLOOR);
  const taken = [
    ...pinnedFloor,
    ...arrows.flatMap(bodyOf),
    ...gates.map(({ at }) => at),
    ...oneUse,
  ];
  return taken.length > 0 ? { level: { ...sketch, arrows }, taken } : undefined;
}

/**
 * A level that can be won, with the fixed parts and up to `most` arrows in all. The builder knows
 * only terrain, so it is shown the taken cells as stone, and new arrows can leave before the fixed
 * ones. Where that shuts the way out it is shown them as free, and the fixed ones may leave first.
 */
export function buildRound(
  { level, taken }: FixedParts,
  most: number,
  seed: string,
): FlightLevelJson | undefined {
  const walledOff = level.terrain.map((row, y) =>
    Array.from(row, (sign, x) => (includesCell(taken, [x, y]) ? STONE : sign)).join(''),
  );
  const { variant } = level;
  for (let arrows = Math.max(1, most - level.arrows.length); arrows > 0; arrows--) {
    for (const terrain of [walledOff, level.terrain]) {
      const built = buildBackwards(terrain, { seed, arrows, variant, mechanics: ['tail'] });
      const added = built?.level.arrows.filter((arrow) => !liesOn(taken)(arrow)) ?? [];
      const merged = { ...level, arrows: [...level.arrows, ...added] };
      const isValid = added.length > 0 && checkLevel(merged).length === 0;
      if (isValid && solve(merged, { budget: SOLVING_BUDGET }).solvable) return merged;
    }
  }
  return undefined;
}

/** Gives back what the generator does not carry: the colours of keys, and pinned arrows' `meta`. */
export function withOwnLabels(
  made: FlightLevelJson,
  { level }: FixedParts,
  pins: readonly Cell[],
): FlightLevelJson {
  const oldKeys = level.gates?.map(({ key }) => key) ?? [];
  const spare = [...'abcdefghijklmnopqrstuvwxyz'].filter((key) => !oldKeys.includes(key));
  const labels = new Map<string, string>();
  for (const { at, key } of made.gates ?? []) {
    const old = level.gates?.find((gate) => isAt(gate.at, at));
    // The generator may have given two gates of one colour a key each.
    const isFree = old && ![...labels.values()].includes(old.key);
    if (!labels.has(key)) labels.set(key, isFree ? old.key : (spare.shift() ?? `${key}+`));
  }
  const pinned = level.arrows.filter(liesOn(pins));
  const arrows = made.arrows.map((arrow) => {
    const meta = pinned.find(({ at }) => isAt(at, arrow.at))?.meta;
    return {
      ...arrow,
      ...(arrow.key && { key: labels.get(arrow.key) }),
      ...(meta !== undefined && { meta }),
    };
  });
  const gates = made.gates?.map((gate) => ({ ...gate, key: labels.get(gate.key) as string }));
  return { ...made, arrows, gates };
}
