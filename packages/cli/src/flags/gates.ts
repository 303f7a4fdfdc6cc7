import { type Level, MECHANICS } from '@arrow-exodus/core';
import { BANDS, type BandName, type Gates } from '@arrow-exodus/generator';
import { InvalidArgumentError, Option, type OptionValues } from 'commander';
import { FLIGHT_BOTS } from './bots';
import { listOf } from './lists';
import { flagWord } from './measures';
import { band, shareBand } from './values';

/** The flag that sets one of the generator's gates. */
export interface GateFlag {
  readonly gate: keyof Gates;
  readonly rules: Level['rules'];
  readonly option: Option;
}

const BAND_HELP: Record<BandName, string> = {
  freshShare: 'steps that are tight and offer a new trap',
  tightShare: 'steps with at most half the moves safe',
  tightFloor: 'fewest tight steps on any winning line',
  safety: 'mean share of legal moves that are safe',
  width: 'mean number of legal moves',
  solutions: 'winning move sequences',
  randomWin: 'chance that random legal moves win',
  lookaheadWin: 'the same, for a player who looks three moves ahead',
  explainedShare: 'fatal moves that have a short reason',
  grade: 'arrows in the largest reason that a player must see, 0 to 5',
  searchEffort: 'arrows looked at to find one that can move',
  freeAtStart: 'legal moves at the start',
  waves: 'rounds needed when each makes every legal move',
  arrows: 'the number of arrows',
  minTurns: 'fewest turns that clear the board',
  lockedShare: 'pieces that need a turn',
  blindStates: 'states with no piece free within one turn',
};

export function gateFlags(): GateFlag[] {
  const bands = (Object.keys(BANDS) as BandName[]).map((gate) => {
    const { rules, most } = BANDS[gate];
    const option = new Option(`--${flagWord(gate)} <band>`, BAND_HELP[gate]);
    return { gate, rules, option: option.argParser(most === 1 ? shareBand : band) };
  });
  const flight = (gate: keyof Gates, option: Option): GateFlag => ({
    gate,
    rules: 'flight',
    option,
  });
  return [
    ...bands,
    flight(
      'reasonerWin',
      new Option(
        '--reasoner-win <k=band>',
        'chance of a win for a player who sees reasons of up to k arrows, as 2=..0.05',
      ).argParser(reasonerBands),
    ),
    flight(
      'vetoBots',
      new Option(
        '--veto-bots <bots>',
        `bots that must lose, of ${FLIGHT_BOTS.join(', ')}`,
      ).argParser(listOf(FLIGHT_BOTS)),
    ),
    flight(
      'mechanics',
      new Option(
        '--mechanics <list>',
        `must be on the board, of ${MECHANICS.join(', ')}`,
      ).argParser(listOf(MECHANICS)),
    ),
    flight('noIdleParts', new Option('--no-idle-parts', 'every mechanic on the board must matter')),
    { gate: 'fair', rules: 'dial', option: new Option('--fair', 'must pass the fairness gate') },
  ];
}

/** The gates that were typed. */
export function gatesFrom(flags: readonly GateFlag[], values: OptionValues): Gates {
  const entries = flags.flatMap(({ gate, option }) => {
    const value = values[option.attributeName()];
    const setting = option.negate ? value === false || undefined : value;
    return setting === undefined ? [] : [[gate, setting]];
  });
  return Object.fromEntries(entries);
}

/** `2=..0.05`, or several such. */
function reasonerBands(text: string, earlier: Gates['reasonerWin']): Gates['reasonerWin'] {
  const bands = { ...earlier };
  for (const item of text.trim().split(/[\s,]+/)) {
    const [, size, range] = /^([0-5])[=:](.*)$/.exec(item) ?? [];
    if (!size) throw new InvalidArgumentError('Expected a size from 0 to 5 and a band: 2=..0.05.');
    bands[Number(size)] = shareBand(range, bands[Number(size)]);
  }
  return bands;
}
