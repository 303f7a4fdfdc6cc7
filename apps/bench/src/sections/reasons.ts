import type { Reason } from '@arrow-exodus/solver';
import { count, percent } from '../format';
import { sum } from '../measure/statistics';
import { measuresOf } from '../samples/measures';
import { levelsOf, SPEED_SETS, type SpeedSet } from '../samples/speed-sets';
import type { Section } from '../section';

const KINDS: Record<Reason['kind'], string> = {
  stranded: 'stranded',
  deadlock: 'deadlock',
  'too-few-walls': 'few walls',
  'ways-taken': 'ways taken',
  'missed-beat': 'missed beat',
  'crowded-beats': 'crowded',
  stuck: 'stuck',
};
const LEAST_SHARE = 0.75;

export const reasons: Section = {
  id: 'reasons',
  title: 'Fatal moves explained',
  run({ progress }) {
    const results = SPEED_SETS.map((set) => {
      progress(set);
      return trapsOf(set);
    });
    const [{ fatal, explained }] = results;
    return [
      {
        kind: 'text',
        text: 'Every fatal move from every reachable live position counts once. It is explained when whyDead, with no search, then gives a reason that names at most five arrows, or the board is stuck.',
      },
      {
        kind: 'table',
        title: 'Share of fatal moves, by the reason given',
        columns: ['Set', 'Fatal moves', ...Object.values(KINDS), 'Explained'],
        rows: results.map(({ set, fatal, byKind, explained }) => [
          set,
          count(fatal),
          ...[...byKind, explained].map((moves) => percent(moves / fatal, 1)),
        ]),
      },
      {
        kind: 'bars',
        title: 'Reasons given',
        unit: '% of fatal moves',
        categories: Object.values(KINDS),
        series: results.map(({ set, fatal, byKind }) => ({
          name: set,
          values: byKind.map((moves) => (100 * moves) / fatal),
        })),
      },
      {
        kind: 'target',
        name: 'reasons on speed-13',
        goal: 'at least three fatal moves in four',
        measured: `${percent(explained / fatal, 1)}, ${count(explained)} of ${count(fatal)}`,
        met: explained >= fatal * LEAST_SHARE,
      },
    ];
  },
};

function trapsOf(set: SpeedSet) {
  const traps = levelsOf(set).flatMap(
    (level) => measuresOf(level, { explainedShare: true }).traps ?? [],
  );
  const byKind = (Object.keys(KINDS) as Reason['kind'][]).map((kind) =>
    sum(traps.map(({ explained }) => explained[kind] ?? 0)),
  );
  return { set, byKind, explained: sum(byKind), fatal: sum(traps.map((each) => each.count)) };
}
