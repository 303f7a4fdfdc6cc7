import { type Level, MECHANICS } from '@arrow-exodus/core';
import { BANDS, type BandName, type Requirements } from '@arrow-exodus/generator';
import { InvalidArgumentError, Option, type OptionValues } from 'commander';
import { MEANINGS } from '../text/meanings';
import { FLIGHT_BOTS } from './bots';
import { listOf } from './lists';
import { flagWord } from './measures';
import { bandUpTo, shareBand } from './values';

/** The flag that sets one of the generator's requirements. */
export interface RequirementFlag {
  readonly gate: keyof Requirements;
  readonly rules: Level['rules'];
  readonly option: Option;
}

export function requirementFlags(): RequirementFlag[] {
  const bands = (Object.keys(BANDS) as BandName[]).map((gate) => {
    const { rules, most } = BANDS[gate];
    const option = new Option(`--${flagWord(gate)} <band>`, MEANINGS[gate]);
    return { gate, rules, option: option.argParser(bandUpTo(most)) };
  });
  const flight = (gate: keyof Requirements, option: Option): RequirementFlag => ({
    gate,
    rules: 'flight',
    option,
  });
  return [
    flight('noTraps', new Option('--no-traps', 'it must be proved that no line of play loses')),
    ...bands,
    flight(
      'reasonerWin',
      new Option('--reasoner-win <k=band>', `${MEANINGS.reasonerWin}, as 2=..0.05`).argParser(
        reasonerBands,
      ),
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
    {
      gate: 'fair',
      rules: 'dial',
      option: new Option(
        '--fair',
        'a free piece is never more than one turn away, and the first turns free some',
      ),
    },
  ];
}

/** The requirements that were typed. */
export function requirementsFrom(
  flags: readonly RequirementFlag[],
  values: OptionValues,
): Requirements {
  const entries = flags.flatMap(({ gate, option }) => {
    const value = values[option.attributeName()];
    const setting = option.negate ? value === false || undefined : value;
    return setting === undefined ? [] : [[gate, setting]];
  });
  return Object.fromEntries(entries);
}

/** `2=..0.05`, or several such. */
function reasonerBands(
  text: string,
  earlier: Requirements['reasonerWin'],
): Requirements['reasonerWin'] {
  const bands = { ...earlier };
  for (const item of text.trim().split(/[\s,]+/)) {
    const [, size, range] = /^([0-5])[=:](.*)$/.exec(item) ?? [];
    if (!size) throw new InvalidArgumentError('Expected a size from 0 to 5 and a band: 2=..0.05.');
    bands[Number(size)] = shareBand(range, bands[Number(size)]);
  }
  return bands;
}
