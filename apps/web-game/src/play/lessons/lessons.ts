import {
  type Level,
  type LevelJson,
  mechanicsOf,
  TILES,
  type TileKind,
  VARIANTS,
} from '@arrow-exodus/core';
import type { Topic } from '../../services/levels/campaigns';
import type { IconName } from '../../ui/Icon';

/** The rules that a level bends. Nothing on the board shows them, so they are always told. */
export function variantsOf(level: Level): Topic[] {
  return level.rules === 'dial' ? [] : VARIANTS.filter((variant) => level.variant?.[variant]);
}

/** What a player must know to play a level. */
export function topicsOf(level: Level): Topic[] {
  if (level.rules === 'dial') return ['dial', 'par'];
  const mechanics = mechanicsOf(level).flatMap((mechanic): Topic[] =>
    mechanic === 'spinner' ? [mechanic, 'beat'] : [mechanic],
  );
  return [...variantsOf(level), 'blocking', ...mechanics];
}

const tile = (kind: TileKind) => ({
  terrain: TILES.filter((each) => each.kind === kind)
    .map(({ sign }) => sign)
    .slice(0, 1),
  arrows: [],
});
const token = (fields: object): LevelJson => ({
  format: 2,
  ...tile('floor'),
  arrows: [{ at: [0, 0], dir: 'up', ...fields }],
});

const keyAndGate = (shuts: boolean): LevelJson => ({
  format: 2,
  terrain: ['..'],
  arrows: [{ at: [0, 0], dir: 'up', key: 'a' }],
  gates: [{ at: [1, 0], key: 'a', shuts }],
});

/** Each topic as an icon, or a picture of a few cells, which need not be a valid level. */
export const EMBLEMS: Readonly<Record<Topic, LevelJson | IconName>> = {
  blocking: token({}),
  tail: {
    terrain: ['..', '..'],
    arrows: [
      {
        at: [1, 0],
        dir: 'up',
        tail: [
          [1, 1],
          [0, 1],
        ],
      },
    ],
  },
  wall: tile('wall'),
  spinner: token({ spin: true }),
  mirror: tile('mirror'),
  deflector: tile('deflector'),
  pit: tile('pit'),
  portal: tile('portal'),
  lock: token({ lock: 2 }),
  stepper: token({ steps: 2 }),
  twin: token({ twin: 'a' }),
  'one-use': { ...tile('deflector'), format: 2, oneUse: [[0, 0]] },
  gate: keyAndGate(false),
  shutter: keyAndGate(true),
  slider: token({ slide: true }),
  beat: 'turnRight',
  twinsPass: 'warning',
  noRevisit: 'warning',
  ownBodyBlocks: 'warning',
  par: 'star',
  dial: { rules: 'dial', radius: 0, pieces: [{ cells: [[0, 0]], dir: 0 }] },
};
