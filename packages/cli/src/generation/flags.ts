import { type Level, MECHANICS, type Mechanic } from '@arrow-exodus/core';
import { type Band, DIAL_FAMILIES, type DialFamily } from '@arrow-exodus/generator';
import type { FlightBot } from '@arrow-exodus/solver';
import { InvalidArgumentError, Option } from 'commander';
import { FLIGHT_BOTS } from '../flags/bots';
import { listOf } from '../flags/lists';
import { band, decimal, shareBand, wholeNumber } from '../flags/values';

/** The three generators. */
export type Kind = 'flight' | 'dense' | 'dial';

/** The flags that say what level to make. */
export interface LevelFlags {
  readonly rules: Level['rules'];
  readonly dense?: boolean;
  readonly budget?: number;
  readonly chapter?: number;
  readonly size?: { readonly width: number; readonly height: number };
  readonly arrows?: number;
  readonly mechanics?: Mechanic[];
  readonly open?: boolean;
  readonly exits?: number;
  readonly freshShare?: Band;
  readonly tightShare?: Band;
  readonly safety?: Band;
  readonly meanWidth?: Band;
  readonly randomWin?: Band;
  readonly vetoBots?: FlightBot[];
  readonly fill?: number;
  readonly waves?: number;
  readonly maxLength?: number;
  readonly radius?: number;
  readonly pieces?: number;
  readonly family?: DialFamily;
  readonly minTurns?: Band;
  readonly waste?: number;
}

/** An option, and the generators that have a use for it. */
export interface LevelOption {
  readonly option: Option;
  readonly kinds: readonly Kind[];
}

export const KIND_NAMES: Readonly<Record<Kind, string>> = {
  flight: 'flight levels',
  dense: '--dense boards',
  dial: '--rules dial',
};

type Parser = (text: string, earlier: never) => unknown;
type Row = readonly [flags: string, help: string, parse?: Parser];

function optionsFor(kinds: readonly Kind[], group: string, rows: readonly Row[]): LevelOption[] {
  return rows.map(([flags, help, parse]) => {
    const option = new Option(flags, help).helpGroup(group);
    return { kinds, option: parse ? option.argParser(parse as (text: string) => unknown) : option };
  });
}

export function levelOptions(): LevelOption[] {
  const count = wholeNumber(1);
  return [
    ...optionsFor(['flight', 'dial'], 'Options:', [
      ['--chapter <n>', 'as hard as this chapter: 1 to 10, or 1 to 4 for dial', count],
      ['--budget <boards>', 'most candidates to try in one attempt', count],
    ]),
    ...optionsFor(['flight', 'dense'], 'Options:', [
      ['--size <WxH>', 'the board in cells, such as 9x7; one number for a square', parseSize],
    ]),
    ...optionsFor(['flight'], 'Flight levels (a band is 0.3..0.5, 0.3.. or ..0.5):', [
      ['--arrows <n>', 'the number of arrows', count],
      [
        '--mechanics <list>',
        `exactly these, of ${MECHANICS.join(', ')}; or none`,
        listOf(MECHANICS),
      ],
      ['--open', 'no stone rim'],
      ['--exits <n>', 'gaps in the rim, 1 to 3', count],
      ['--fresh-share <band>', 'the headline difficulty', shareBand],
      ['--tight-share <band>', 'share of steps with at most half the moves safe', shareBand],
      ['--safety <band>', 'mean share of legal moves that are safe', shareBand],
      ['--mean-width <band>', 'mean number of legal moves', band],
      ['--random-win <band>', 'chance that random legal moves win', shareBand],
      [
        '--veto-bots <bots>',
        `bots that must lose, of ${FLIGHT_BOTS.join(', ')}`,
        listOf(FLIGHT_BOTS),
      ],
    ]),
    ...optionsFor(['dense'], 'Dense boards:', [
      ['--dense', 'an open board packed with long arrows; 20x20 unless --size is given'],
      ['--fill <share>', 'share of the cells to cover', decimal],
      ['--waves <n>', 'the exact number of waves', count],
      ['--max-length <cells>', 'most cells in one arrow', count],
    ]),
    ...optionsFor(['dial'], 'Dial levels:', [
      ['--radius <n>', 'the radius of the board, 2 to 8', count],
      ['--pieces <n>', 'the number of pieces', count],
      ['--family <name>', `the shapes: ${DIAL_FAMILIES.join(', ')}`],
      ['--min-turns <band>', 'par, such as 5.. or 3..6', band],
      ['--waste <factor>', 'every bot needs at least this multiple of par', decimal],
    ]),
  ];
}

function parseSize(text: string): LevelFlags['size'] {
  const [, width, height = width] = /^(\d+)(?:[x×](\d+))?$/i.exec(text) ?? [];
  if (width) return { width: Number(width), height: Number(height) };
  throw new InvalidArgumentError('Expected a size such as 9x7, or 9 for a square.');
}
