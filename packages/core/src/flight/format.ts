import { checkLists } from '../arguments';
import { VARIANTS } from '../variant';
import type { FlightLevelJson } from './level';

/** The lowest format that holds all of a level's fields, whatever its own `format` says. */
export function formatOf({ arrows, oneUse, gates, variant }: FlightLevelJson): 1 | 2 {
  const isSecond =
    oneUse?.length ||
    gates?.length ||
    VARIANTS.some((name) => variant?.[name]) ||
    // A level that is still being read has gaps.
    arrows.some((arrow) => arrow?.key || arrow?.slide);
  return isSecond ? 2 : 1;
}

/** An unparsed level without the fields that its `format` makes play ignore. */
export function asPlayed(level: FlightLevelJson): FlightLevelJson {
  checkLists(level, 'flight');
  if (Number(level.format) === 2 || formatOf(level) === 1) return level;
  const arrows = level.arrows.map(({ key, slide, ...arrow }) => arrow);
  return { terrain: level.terrain, arrows };
}
