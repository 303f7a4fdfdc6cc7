import { CHAPTERS } from '@arrow-exodus/generator';
import { flightCampaign } from '@arrow-exodus/levels';
import type { FlightMeasures } from '@arrow-exodus/solver';
import { decimal } from '../format';
import { mean } from '../measure/statistics';
import { measuresOf } from '../samples/measures';
import { REFERENCE_GAME } from '../samples/reference-game';
import type { Plot, Section, Series, Target } from '../section';

const MEASURES = {
  tightShare: ({ tightShare }) => tightShare,
  freshShare: ({ freshShare }) => freshShare,
  safety: ({ safety }) => safety,
  width: ({ width }) => width ?? Number.NaN,
  mindlessWins: ({ bots }) => [bots.peel, bots.shortest, bots.scan].filter(Boolean).length,
} satisfies Record<string, (level: FlightMeasures) => number>;

const COMPARED = ['tightShare', 'safety', 'width', 'mindlessWins'] as const;

/** Chapters that share a colour in the scatter. */
const STAGES = [
  [1, 2],
  [3, 4],
  [5, 6],
  [7, 8],
  [9, 10],
];

/** By chapter, the measures of its levels. */
type Campaign = FlightMeasures[][];

export const curve: Section = {
  id: 'curve',
  title: 'The campaign’s curve',
  run() {
    const levels = flightCampaign().filter(({ tutorial }) => !tutorial);
    const campaign = CHAPTERS.map(({ number }) =>
      levels.filter(({ chapter }) => chapter === number).map((level) => measuresOf(level)),
    );
    const means = (measure: keyof typeof MEASURES) =>
      campaign.map((chapter) => mean(chapter.map(MEASURES[measure])));
    const beside = (
      title: string,
      measure: (typeof COMPARED)[number],
      ...more: Series[]
    ): Plot => ({
      kind: 'plot',
      title: `Mean ${title} by chapter`,
      x: { label: 'chapter' },
      y: { label: title },
      series: [
        { name: 'this campaign', points: byChapter(means(measure)) },
        { name: 'reference game', points: byChapter(REFERENCE_GAME[measure]), style: 'dashed' },
        ...more,
      ],
    });
    const fresh = { name: 'this campaign’s fresh share', points: byChapter(means('freshShare')) };
    return [
      {
        kind: 'text',
        text: 'Recomputed from the baked levels, tutorials left out. The reference is the Python game Arrow Exodus by ghostgorge; its figures are the published ones, and it has none for fresh share.',
      },
      {
        kind: 'table',
        title: 'Means by chapter, with the reference game’s in brackets',
        columns: [
          'Chapter',
          'Levels',
          'Fresh share',
          'Tight share',
          'Safety',
          'W',
          'Mindless bots winning',
        ],
        rows: campaign.map((chapter, i) => [
          i + 1,
          chapter.length,
          decimal(means('freshShare')[i]),
          ...COMPARED.map(
            (measure) => `${decimal(means(measure)[i])} (${decimal(REFERENCE_GAME[measure][i])})`,
          ),
        ]),
      },
      beside('tight share', 'tightShare', fresh),
      beside('safety', 'safety'),
      beside('W', 'width'),
      scatterOf(campaign),
      tighterTarget(means('tightShare')),
    ];
  },
};

function byChapter(values: readonly number[]): Series['points'] {
  return values.map((value, i) => [i + 1, value]);
}

function scatterOf(campaign: Campaign): Plot {
  return {
    kind: 'plot',
    title: 'Every level: narrow and unsafe is hard',
    x: { label: 'W' },
    y: { label: 'safety' },
    series: STAGES.map(([first, last]) => ({
      name: `chapters ${first}–${last}`,
      style: 'dots',
      points: campaign
        .slice(first - 1, last)
        .flat()
        .map((level) => [MEASURES.width(level), level.safety]),
    })),
  };
}

/** Chapter 1 has no traps in either game. */
function tighterTarget(tightShares: readonly number[]): Target {
  const leads = tightShares.map((share, i) => share - REFERENCE_GAME.tightShare[i]).slice(1);
  return {
    kind: 'target',
    name: 'the campaign’s tight share',
    goal: 'above the reference game’s in chapters 2–10',
    measured: `ahead by ${decimal(Math.min(...leads))} to ${decimal(Math.max(...leads))}`,
    met: leads.every((lead) => lead > 0),
  };
}
