import { DIRECTIONS, type FlightLevel, type FlightState, RouteWalker } from '@arrow-exodus/core';

const ALL_HEADINGS = [0, 1, 2, 3];

/** Whether some arrow could not leave even with all the others gone. */
export function hasStrandedArrow(level: FlightLevel, state: FlightState): boolean {
  // A route that leads nowhere now may lead out once a tile is used.
  if (level.oneUse) return false;
  const walker = new RouteWalker(state.terrain);
  return state.arrows.some((pose, i) => {
    if (!pose) return false;
    const headings = level.arrows[i].spin ? ALL_HEADINGS : [DIRECTIONS.indexOf(pose.dir)];
    return !headings.some((heading) => {
      walker.start(pose.at[0], pose.at[1], heading);
      return leadsOut(walker);
    });
  });
}

function leadsOut(walker: RouteWalker): boolean {
  for (;;) {
    const step = walker.next();
    if (step === 'edge' || step === 'pit' || step === 'wall') return true;
    if (step === 'stone' || step === 'endless') return false;
  }
}
