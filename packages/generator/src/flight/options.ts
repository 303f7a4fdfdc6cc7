import {
  checkLevel,
  type FlightLevel,
  type FlightLevelJson,
  LevelError,
  MECHANICS,
  type Mechanic,
  mechanicsOf,
  OptionError,
  VARIANTS,
  type Variant,
} from '@arrow-exodus/core';
import {
  aBoolean,
  arrayOf,
  aSeed,
  badValue,
  type Check,
  type Checks,
  integerFrom,
  objectOf,
  oneOf,
  parseForVerdict,
  type Seed,
} from '@arrow-exodus/core/internal';
import { checkRules } from '@arrow-exodus/solver/internal';
import { GENERATOR_CHECKS, type GeneratorOptions, type LevelOptions } from '../options';
import { flightRequirements, type Requirements } from '../requirements/requirements';
import { CHAPTERS, HIGHEST_GRADE } from './chapters';
import { fitsLimits, MOTIF_MECHANICS, type MotifKind } from './mechanics/motif-kinds';
import { clashIn, neededBy, OPERATORS, TERRAIN_MECHANICS, withoutClashes } from './mechanics/table';

/** What to build. The seed chooses whatever is left out, within the chapter's preset. */
export interface ConstructOptions {
  /** Default 0. */
  readonly seed?: Seed;
  /** From 1 to 10: takes that chapter's size, mechanics and requirements as defaults. */
  readonly chapter?: number;
  /** Cells across, rim included, from 5 to 32. */
  readonly width?: number;
  /** Cells down, rim included, from 5 to 32. */
  readonly height?: number;
  /** The exact number of arrows, from 1 to 100. */
  readonly arrows?: number;
  /**
   * The level has each of these and no other. Default: the chapter's, or walls and spinners.
   * `one-use` brings deflectors unless mirrors are named, and cannot go with steppers or sliders:
   * it is left out of the whole of `MECHANICS`, and refused in any other such list.
   */
  readonly mechanics?: readonly Mechanic[];
  /** The most parts of a kind, such as `{ spinner: 2 }`. Default: in step with the arrows. */
  readonly limits?: Readonly<Partial<Record<Mechanic, number>>>;
  /** Whether the board has a stone rim. Default: true, except in chapter 1. */
  readonly sealed?: boolean;
  /** Gaps in the rim, from 1 to 3. */
  readonly exits?: number;
  /**
   * The most legal moves at any step of the witness, from 2; `Infinity` for no limit.
   * By default the search aims at 5, and does not insist.
   */
  readonly cap?: number;
  /** The motifs to reserve cells for. Each needs its mechanic; one that fits nowhere is left out. */
  readonly motifs?: readonly MotifKind[];
  /** Terrain of your own. Its stones always stay; for its tiles, see `keepTerrain`. */
  readonly terrain?: readonly string[];
  /**
   * `true`: only arrows are placed. `false`: tiles may be placed, moved and removed. By default
   * your tiles stay, and those that you name in `mechanics` are added if there are none.
   */
  readonly keepTerrain?: boolean;
  /** Another game's rules, such as `{ twinsPass: true }`. The level is made for them. */
  readonly variant?: Variant;
}

/** What to ask of `generate`. */
export interface GenerateOptions extends ConstructOptions, GeneratorOptions {
  /**
   * From 1 to 5: the most arrows that a player must think about at once. A player who sees only
   * smaller reasons loses at least half the time. Its requirements replace those of the chapter
   * that have the same name.
   */
  readonly grade?: number;
  /** Each replaces the chapter's or grade's requirement of that name. `undefined` removes one. */
  readonly gates?: Requirements;
  /** `false` builds and tests levels without improving them. */
  readonly refine?: boolean;
  /** Holds the board to a stricter look: symmetric walls and tiles, long flights. Slower. */
  readonly polish?: boolean;
  /** The most work to do, counted in candidate levels. Default 200,000. */
  readonly budget?: number;
}

export const DEFAULT_CAP = 5;
export const DEFAULT_FLIGHT_BUDGET = 200_000;
export const MOST_ARROWS = 100;
const LONGEST_OWN_SIDE = 64;

const checksFor = (names: readonly string[], check: Check) =>
  objectOf(Object.fromEntries(names.map((name) => [name, check])));

/** The check of each option by itself. The stages and `refine` take some of them. */
export const CONSTRUCT_CHECKS = /* @__PURE__ */ ((): Checks<ConstructOptions> => ({
  seed: aSeed,
  chapter: integerFrom(1, CHAPTERS.length),
  width: integerFrom(5, 32),
  height: integerFrom(5, 32),
  arrows: integerFrom(1, MOST_ARROWS),
  mechanics: arrayOf(oneOf(MECHANICS)),
  limits: checksFor(MECHANICS, integerFrom(1)),
  sealed: aBoolean,
  exits: integerFrom(1, 3),
  cap: (cap, option) => cap === Number.POSITIVE_INFINITY || integerFrom(2)(cap, option),
  motifs: arrayOf(oneOf(Object.keys(MOTIF_MECHANICS))),
  terrain: checkTerrain,
  keepTerrain: aBoolean,
  variant: checksFor(VARIANTS, aBoolean),
}))();

export const GENERATE_CHECKS = /* @__PURE__ */ ((): Checks<GenerateOptions> => ({
  ...CONSTRUCT_CHECKS,
  ...GENERATOR_CHECKS,
  grade: integerFrom(1, HIGHEST_GRADE),
  gates: flightRequirements,
  refine: aBoolean,
  polish: aBoolean,
}))();

/** @throws {LevelError} if the terrain is invalid. */
export function checkTerrain(rows: unknown): void {
  const terrain = rows as readonly string[];
  const problems = checkLevel({ terrain, arrows: [] }).filter(({ code }) => code !== 'no-arrows');
  if (problems.length > 0) throw new LevelError(problems);
  const side = Math.max(terrain.length, terrain[0].length);
  if (side <= LONGEST_OWN_SIDE) return;
  const expected = `at most ${LONGEST_OWN_SIDE} cells a side`;
  throw badValue('terrain', expected, side, { max: LONGEST_OWN_SIDE });
}

/** Refuses options that are each valid, but contradict one another. */
export function checkConsistent(options: GenerateOptions): void {
  const { mechanics, motifs, terrain, limits } = options;
  if (options.sealed === false && options.exits !== undefined) {
    throw new OptionError('exits', 'a board that is not sealed has no rim to put them in');
  }
  if (motifs && !fitsLimits(motifs, limits)) {
    throw new OptionError('limits', 'they leave no room for the parts that the motifs bring');
  }
  const unlisted = mechanics && impliedMechanics(options).find((each) => !mechanics.includes(each));
  if (unlisted) {
    throw new OptionError('mechanics', `add ${unlisted}, which a motif or a requirement needs`);
  }
  const named = namedMechanics(options);
  const clash = clashIn(named);
  if (clash) throw new OptionError('mechanics', `no level can have both ${clash.join(' and ')}`);

  if (!terrain) {
    if (options.keepTerrain) throw new OptionError('keepTerrain', 'there is no terrain to keep');
    return;
  }
  for (const name of ['width', 'height', 'sealed', 'exits'] as const) {
    if (options[name] !== undefined) throw new OptionError(name, 'your terrain decides this');
  }
  const present = mechanicsOfTerrain(terrain);
  const absent = named.find((each) => OPERATORS[each].isTerrain && !present.includes(each));
  if (absent && options.keepTerrain) {
    throw new OptionError('mechanics', `the terrain has no ${absent}, and keepTerrain adds none`);
  }
}

/** @throws {LevelError} if the level is invalid. */
export function readFlightLevel(json: FlightLevelJson, options: LevelOptions): FlightLevel {
  const level = parseForVerdict(json, options.ignoreFields);
  checkRules(level, 'flight');
  return level;
}

export function mechanicsOfTerrain(terrain: readonly string[] | undefined): Mechanic[] {
  return terrain ? mechanicsOf({ terrain, arrows: [] }) : [];
}

/** The mechanics that the motifs and requirements ask for. */
function impliedMechanics({ motifs = [], gates }: GenerateOptions): Mechanic[] {
  return [...motifs.map((kind) => MOTIF_MECHANICS[kind]), ...(gates?.mechanics ?? [])];
}

/** The mechanics that are asked for, by name or by implication, and those that they need. */
export function namedMechanics(options: GenerateOptions): Mechanic[] {
  const { mechanics = [], terrain } = options;
  const isEverything = MECHANICS.every((mechanic) => mechanics.includes(mechanic));
  const listed = isEverything ? withoutClashes(mechanics) : mechanics;
  const named = [...listed, ...impliedMechanics(options)];
  return [...new Set([...named, ...neededBy(named, mechanicsOfTerrain(terrain))])];
}

/** The mechanics whose parts on the caller's terrain are neither added to nor taken away. */
export function keptMechanics(options: GenerateOptions): Mechanic[] {
  const { terrain, keepTerrain } = options;
  if (!terrain || keepTerrain === false) return [];
  const [named, present] = [namedMechanics(options), mechanicsOfTerrain(terrain)];
  return TERRAIN_MECHANICS.filter(
    (mechanic) => present.includes(mechanic) || !named.includes(mechanic),
  );
}
