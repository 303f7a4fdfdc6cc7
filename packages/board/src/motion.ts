export { boundsOf, cellAt, centerOf } from './geometry/cells';
export { type Frame, frameAt } from './geometry/frame';
export { type Motion, motionOf } from './geometry/motion';
export type { Bounds, Point } from './geometry/plane';
export {
  type ArrowKind,
  DART,
  kindOf,
  needleCell,
  pieceAt,
  type Sprite,
  spritesOf,
} from './geometry/sprites';
