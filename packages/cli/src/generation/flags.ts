import { type Level, MECHANICS, type Mechanic, VARIANTS } from '@arrow-exodus/core';
import {
  BANDS,
  type Band,
  DIAL_FAMILIES,
  decoysBand,
  type Requirements,
  STYLES,
} from '@arrow-exodus/generator';
import type { LevelSettings } from '@arrow-exodus/generator/plan';
import { Option } from 'commander';
import { listOf } from '../flags/lists';
import { flagWord } from '../flags/measures';
import { type RequirementFlag, requirementFlags, requirementsFrom } from '../flags/requirements';
import { band, decimal, wholeNumber } from '../flags/values';
import { parseLimits, parseSize, type Ramp } from './values';

/** The flags that say what levels to make, besides the bands. */
export interface LevelFlags
  extends Omit<LevelSettings, Exclude<keyof Requirements, 'mechanics'> | keyof OwnFlags>,
    OwnFlags {}

/** The flags that are no setting, or that have another type than the setting of their name. */
interface OwnFlags {
  readonly rules: Level['rules'];
  readonly ramp?: Ramp;
  readonly limits?: [Mechanic, number][];
  readonly variant?: string[];
  /** False for `--no-traps`. */
  readonly traps?: number | false;
  readonly minTurns?: Band;
}

type Parser = (text: string, earlier: never) => unknown;
type Row = readonly [flags: string, help: string, parse?: Parser];

function optionsIn(group: string, rows: readonly Row[]): Option[] {
  return rows.map(([flags, help, parse]) => {
    const option = new Option(flags, help).helpGroup(group);
    return parse ? option.argParser(parse as (text: string) => unknown) : option;
  });
}

/** The flags of `verify` that mean the same here. */
function measureFlags(): RequirementFlag[] {
  return requirementFlags().filter(
    ({ gate, rules }) =>
      rules === 'flight' && (gate in BANDS || gate === 'reasonerWin' || gate === 'vetoBots'),
  );
}

export function levelOptions(): Option[] {
  const count = wholeNumber(1);
  const variants = VARIANTS.map(flagWord);
  return [
    ...optionsIn('Options:', [
      ['--budget <boards>', 'most candidates to try in one attempt', count],
      ['--chapter <n>', 'as hard as this chapter: 1 to 10, or 1 to 4 for dial', count],
    ]),
    ...optionsIn('Flight levels:', [
      ['--open', 'no stone rim'],
      ['--exits <n>', 'gaps in the rim, 1 to 3', count],
      ['--terrain <file>', 'your own room: rows of terrain signs, or a level that has it'],
      ['--keep-terrain', 'place only arrows in it'],
      ['--no-keep-terrain', 'also move and remove its tiles, so that none is idle'],
    ]),
    ...optionsIn('Dense boards:', [
      ['--dense', 'an open board packed with long arrows; 20x20 unless --size is given'],
      ['--mask <files...>', 'shapes to fill in turn: text of # and ., or pictures with --size'],
      [
        '--colors <n>',
        'most colours to keep from a picture; 0 for none (default: 8)',
        wholeNumber(0),
      ],
      ['--background <color>', "a picture's background, such as white, or none (default: found)"],
      ['--style <name>', `the look: ${STYLES.join(', ')} (default: mixed)`],
      ['--fill <share>', 'share of the shape to cover', decimal],
      ['--min-length <cells>', 'fewest cells in one arrow; 1 allows filler (default: 2)', count],
      ['--max-length <cells>', 'most cells in one arrow', count],
      ['--bend <share>', '0 for straight arrows to 1 for winding ones (default: 0.5)', decimal],
      [
        '--traps <n>',
        'places to go wrong, each at a wall, one-use tile or shutter (default: none, proved)',
        wholeNumber(0),
      ],
    ]),
    ...optionsIn('Flight levels and dense boards:', [
      ['--size <WxH>', 'the board in cells, such as 9x7; one number for a square', parseSize],
      [
        '--mechanics <list>',
        `exactly these, of ${MECHANICS.join(', ')}; or none`,
        listOf(MECHANICS),
      ],
      ['--limits <list>', 'most parts of a kind, such as wall=3,spinner=1', parseLimits],
      ['--variant <list>', `other games' rules, of ${variants.join(', ')}`, listOf(variants)],
      ['--no-traps', 'proved that no line of play can lose'],
    ]),
    ...measureFlags().map(({ option }) =>
      option.helpGroup('Their measures (a band is 0.3..0.5, 0.3.., ..0.5 or 12):'),
    ),
    ...optionsIn('Dial levels:', [
      ['--radius <n>', 'the radius of the board, 2 to 8', count],
      ['--pieces <n>', 'the number of pieces', count],
      ['--family <name>', `the shapes: ${DIAL_FAMILIES.join(', ')}`],
      ['--min-turns <band>', 'par, such as 5.. or 3..6', band],
      ['--waste <factor>', 'every bot needs at least this multiple of par', decimal],
    ]),
  ];
}

/** The flags as the generator's settings. */
export function settingsFrom(flags: LevelFlags): LevelSettings {
  const { limits, variant, traps } = flags;
  const bands: LevelSettings = requirementsFrom(measureFlags(), flags);
  const { min, max } = bands.decoys ?? {};
  return {
    ...flags,
    ...bands,
    // Decoys are estimated, so no board could be shown to have exactly one number of them.
    ...(min !== undefined && min === max && { decoys: decoysBand(min) }),
    limits: limits && Object.fromEntries(limits),
    variant: variant && VARIANTS.filter((name) => variant.includes(flagWord(name))),
    traps: traps === false ? undefined : traps,
    noTraps: traps === false,
  };
}
