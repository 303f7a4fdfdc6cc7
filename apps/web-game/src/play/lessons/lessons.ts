import { type Level, type LevelJson, mechanicsOf } from '@arrow-exodus/core';
import type { Topic } from '../../services/levels/campaigns';

/** What a player must know to play a level. */
export function topicsOf(level: Level): Topic[] {
  return level.rules === 'dial' ? ['dial'] : ['blocking', ...mechanicsOf(level)];
}

const tile = (sign: string): LevelJson => ({ terrain: [sign], arrows: [] });
const token = (fields: object): LevelJson => ({
  terrain: ['.'],
  arrows: [{ at: [0, 0], dir: 'up', ...fields }],
});

/** Each topic as a picture of one or two cells. They are not valid levels, and need not be. */
export const EMBLEMS: Readonly<Record<Topic, LevelJson>> = {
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
  wall: tile('%'),
  spinner: token({ spin: true }),
  mirror: tile('/'),
  deflector: tile('E'),
  pit: tile('o'),
  portal: tile('1'),
  lock: token({ lock: 2 }),
  stepper: token({ steps: 2 }),
  twin: token({ twin: 'a' }),
  dial: { rules: 'dial', radius: 0, pieces: [{ cells: [[0, 0]], dir: 0 }] },
};
