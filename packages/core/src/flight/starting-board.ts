import { layOut, type Placement } from './layout';
import type { FlightLevelJson } from './level';
import { RouteTracer } from './route';

/** What the other packages may know of where things stand at the start of a level. */
export interface StartingBoard extends Placement {
  /** Whether an arrow could leave once all the others have. */
  isClearAlone(arrow: number): boolean;
}

/** For a valid level, whether parsed or not. Nothing is cached, so the level may be a draft. */
export function startingBoardOf(level: FlightLevelJson): StartingBoard {
  const layout = layOut(level);
  const { terrain, arrows } = level;
  const tracer = new RouteTracer(level, { terrain, arrows, moves: 0, cleared: 0 }, [], layout);
  const { owner, partner, holders, gateAt } = layout;
  return { owner, partner, holders, gateAt, isClearAlone: (arrow) => tracer.isClear(arrow) };
}
