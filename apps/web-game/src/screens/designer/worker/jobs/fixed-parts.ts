import {
  type Arrow,
  type Cell,
  checkLevel,
  type FlightLevelJson,
  type Mechanic,
} from '@arrow-exodus/core';
import { construct } from '@arrow-exodus/generator';
import { solve } from '@arrow-exodus/solver';
import { bodyOf, FLOOR, includesCell, STONE } from '../../draft/cells';

/** What Fill must keep that rows of terrain cannot say: pinned arrows, gates and one-use marks. */
export interface FixedParts {
  /** The draft with only its pinned arrows, their twins and the arrows that hold its keys. */
  readonly level: FlightLevelJson;
  /** Those that must stay just as they are. The others may move. */
  readonly pinned: readonly Arrow[];
  /** Where no new arrow may start. */
  readonly taken: readonly Cell[];
}

const SOLVING_BUDGET = 20_000;
const MERGES_TRIED = 6;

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
  const pinned = withTwins(arrows, liesOn(pins));
  return taken.length > 0 ? { level: { ...sketch, arrows }, pinned, taken } : undefined;
}

/**
 * A level that can be won, with the fixed parts and up to `most` arrows in all. The builder knows
 * only terrain, so it is shown the taken cells as stone, and new arrows can leave before the fixed
 * ones. Where that shuts the way out it is shown them as free, and the fixed ones may leave first.
 */
export function buildRound(
  fixed: FixedParts,
  most: number,
  wanted: readonly Mechanic[],
  seed: string,
): FlightLevelJson | undefined {
  const { level, taken } = fixed;
  const options = { variant: level.variant, mechanics: wanted };
  const terrains = [overlaid(level.terrain, taken, () => STONE), level.terrain];
  for (let arrows = Math.max(1, most - level.arrows.length); arrows > 0; arrows--) {
    for (const terrain of terrains) {
      for (let attempt = 0; attempt < MERGES_TRIED; attempt++) {
        const built = construct({ ...options, terrain, arrows, seed: `${seed} ${attempt}` });
        if (!built) break;
        const both = merged(fixed, built.level);
        if (both.arrows.length === level.arrows.length || checkLevel(both)[0]) continue;
        if (solve(both, { budget: SOLVING_BUDGET }).solvable) return both;
      }
    }
  }
  return undefined;
}

function overlaid(
  terrain: readonly string[],
  cells: readonly Cell[],
  signOf: (cell: Cell) => string,
) {
  return terrain.map((row, y) =>
    Array.from(row, (sign, x) => (includesCell(cells, [x, y]) ? signOf([x, y]) : sign)).join(''),
  );
}

/** The fixed parts, and whatever was built clear of them. */
function merged({ level, taken }: FixedParts, built: FlightLevelJson): FlightLevelJson {
  const apart = (label: string) => `built ${label}`;
  const inTheWay = withTwins(built.arrows, liesOn(taken));
  const arrows = built.arrows
    .filter((arrow) => !inTheWay.includes(arrow))
    .map((arrow) => ({
      ...arrow,
      twin: arrow.twin && apart(arrow.twin),
      key: arrow.key && apart(arrow.key),
    }));
  const gates = built.gates?.map((gate) => ({ ...gate, key: apart(gate.key) })) ?? [];
  return {
    ...level,
    format: 2,
    terrain: overlaid(built.terrain, taken, ([x, y]) => level.terrain[y][x]),
    arrows: [...level.arrows, ...arrows],
    gates: [...(level.gates ?? []), ...gates],
    oneUse: [...(level.oneUse ?? []), ...(built.oneUse ?? [])],
  };
}
