import { decode, encode } from '@arrow-exodus/codec';
import type { LevelJson } from '@arrow-exodus/core';
import { type LevelSetName, levelSet } from '@arrow-exodus/fixtures';
import { count, duration } from '../format';
import { median } from '../measure/statistics';
import { timeOf } from '../measure/time';
import { SPEED_SETS } from '../samples/speed-sets';
import type { Context, Section } from '../section';

const LONGEST_MEDIAN = 80;

export const codes: Section = {
  id: 'codes',
  title: 'Share codes',
  run(context) {
    const results = [...SPEED_SETS, 'dial' as const].map((set) => measure(set, context));
    const typical = median(results[0].lengths);
    return [
      {
        kind: 'table',
        title: 'Characters in a code, prefix included, for levels without their names',
        columns: ['Set', 'Shortest', 'Median', 'Longest', 'Median as JSON', 'Encode', 'Decode'],
        rows: results.map(({ set, lengths, asJson, encoding, decoding }) => [
          set,
          ...[Math.min(...lengths), median(lengths), Math.max(...lengths), asJson].map(count),
          duration(encoding),
          duration(decoding),
        ]),
      },
      {
        kind: 'target',
        name: 'share codes of speed-13',
        goal: `median at most ${LONGEST_MEDIAN} characters`,
        measured: `${count(typical)} characters`,
        met: typical <= LONGEST_MEDIAN,
      },
    ];
  },
};

function measure(set: LevelSetName, { size }: Context) {
  const levels = levelSet<LevelJson>(set).map(({ level }) => ({ ...level, name: undefined }));
  const texts = levels.map((level) => encode(level));
  const perLevel = (pass: () => unknown) =>
    timeOf(pass, { milliseconds: size(50, 200) }).median / levels.length;
  return {
    set,
    lengths: texts.map((text) => text.length),
    asJson: median(levels.map((level) => JSON.stringify(level).length)),
    encoding: perLevel(() => levels.map((level) => encode(level))),
    decoding: perLevel(() => texts.map((text) => decode(text))),
  };
}
