import type { FlightLevel } from '@arrow-exodus/core';
import { generatePack, type Mask, type PackOptions } from '@arrow-exodus/generator';
import { pictureCampaign } from '@arrow-exodus/levels/pictures';
import { analyze, estimate } from '@arrow-exodus/solver';
import { decimal, duration, percent } from '../format';
import { timeOnce } from '../measure/time';
import type { Block, Section } from '../section';

const PICTURES = 200;
const GOAL_MILLISECONDS = 15_000;

export const packs: Section = {
  id: 'packs',
  title: 'Packs on a ramp',
  async run({ size, progress }) {
    progress(`${PICTURES} pictures`);
    const dense = { masks: pictureCampaign().map(maskOf), width: 30, height: 30 };
    const pictures = await measured(
      { count: PICTURES, measure: 'decoys', curve: [3, 20], dense },
      (level) => {
        const again = estimate(level, { games: 1000, seed: 'again' });
        return again.solvable ? again.decoys.mean : Number.NaN;
      },
    );
    const count = size(6, 50);
    progress(`${count} flight levels`);
    const flights = await measured(
      { count, measure: 'freshShare', curve: [0.1, 0.6], flight: {} },
      (level) => {
        const again = analyze(level);
        return again.solvable ? again.freshShare : Number.NaN;
      },
    );

    const furthest = Math.max(
      ...pictures.places.map(({ aim, found }) => Math.abs(found / aim - 1)),
    );
    const furthestShare = Math.max(
      ...flights.places.map(({ aim, found }) => Math.abs(found - aim)),
    );
    return [
      {
        kind: 'target',
        name: `${PICTURES} pictures of up to 30×30 from 3 to 20 decoys, one thread`,
        goal: `${duration(GOAL_MILLISECONDS)} on two cores, each within 10% of its place`,
        measured: `${pictures.places.length} in ${duration(pictures.milliseconds)}, within ${percent(furthest)}`,
        met: pictures.ok && pictures.milliseconds <= GOAL_MILLISECONDS && furthest <= 0.1,
      },
      {
        kind: 'target',
        name: `${count} flight levels on a fresh share from 0.1 to 0.6`,
        goal: 'each within 0.03 of its place',
        measured: `${flights.places.length} in ${duration(flights.milliseconds)}, within ${decimal(furthestShare, 3)}`,
        met: flights.ok && furthestShare <= 0.03 + 1e-9,
      },
      plotOf(pictures.places),
    ];
  },
};

interface Place {
  readonly number: number;
  readonly aim: number;
  readonly found: number;
}

/** Times a pack, and then measures each of its levels afresh. */
async function measured(options: PackOptions, measure: (level: FlightLevel) => number) {
  const { result, milliseconds } = await timeOnce(() => generatePack(options));
  const places = result.entries.flatMap((entry): Place[] => {
    const { number, aim = 0 } = entry;
    return entry.ok ? [{ number, aim, found: measure(entry.level as FlightLevel) }] : [];
  });
  return { ok: result.ok, milliseconds, places };
}

/** The shape that a level's arrows cover, with a sign for each colour. */
function maskOf({ terrain, arrows }: FlightLevel): Mask {
  const signs = terrain.map((row) => Array.from(row, () => '.'));
  const colours = [...new Set(arrows.map(({ meta }) => JSON.stringify(meta)))];
  for (const { at, tail = [], meta } of arrows) {
    for (const [x, y] of [at, ...tail]) signs[y][x] = `${colours.indexOf(JSON.stringify(meta))}`;
  }
  return { rows: signs.map((row) => row.join('')) };
}

function plotOf(places: readonly Place[]): Block {
  const points = (value: 'aim' | 'found') =>
    places.map((place) => [place.number, place[value]] as const);
  return {
    kind: 'plot',
    title: 'The pictures, measured again from other sample games',
    x: { label: 'Level' },
    y: { label: 'Decoys' },
    series: [
      { name: 'Ramp', points: points('aim'), style: 'dashed' },
      { name: 'Level', points: points('found'), style: 'dots' },
    ],
  };
}
