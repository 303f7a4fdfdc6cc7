import type { Look } from '@arrow-exodus/board';
import type { LevelJson } from '@arrow-exodus/core';
import { useSettings } from '../services/settings/settings';

/** Past this many cells of tail, tiles are a wall of colour in which no route can be followed. */
const MOST_TAIL_FOR_TILES = 36;

/** The look that suits a board. It goes by the board alone, so a link to a picture keeps its look. */
export function lookOf(level: LevelJson): Look {
  if (level.rules === 'dial') return 'tiles';
  const tail = level.arrows.reduce((sum, arrow) => sum + (arrow.tail?.length ?? 0), 0);
  return tail > MOST_TAIL_FOR_TILES ? 'lines' : 'tiles';
}

/** The look that the player chose, or else the board's own. */
export function useLook(level: LevelJson): Look {
  const { look } = useSettings();
  return look === 'auto' ? lookOf(level) : look;
}
