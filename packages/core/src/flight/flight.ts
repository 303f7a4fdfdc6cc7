import type { Cell } from '../level';
import type { Direction } from './level';
import type { Pose } from './state';

/** A cell that an arrow's head enters. */
export interface Waypoint {
  readonly at: Cell;
  /** The heading on which it leaves. */
  readonly dir: Direction;
  /** For a portal, the other one, from which it goes on. */
  readonly exit?: Cell;
}

/** What stops a flight. Only format 2 has `gate`, `revisit`, or an arrow that blocks itself. */
export type Blocker =
  | { readonly kind: 'arrow'; readonly arrow: number; readonly at: Cell }
  | { readonly kind: 'stone'; readonly at: Cell }
  | { readonly kind: 'endless' }
  /** `gate` is an index into the level's `gates`. */
  | { readonly kind: 'gate'; readonly gate: number; readonly at: Cell }
  /** The route would enter this cell a second time. */
  | { readonly kind: 'revisit'; readonly at: Cell };

/** One arrow's journey, real or attempted. */
export interface Flight {
  readonly arrow: number;
  /** Where the head starts. */
  readonly from: Pose;
  /** The cells entered, up to and with the pit, wall or resting place, but without a blocker. */
  readonly path: readonly Waypoint[];
  /** It left the grid, fell in a pit, broke a wall, rested (a stepper or slider) or was blocked. */
  readonly end: 'left' | 'pit' | 'broke' | 'rested' | 'blocked';
  /** Present when `end` is `blocked`. */
  readonly blocker?: Blocker;
  /** What a slider came to rest before. */
  readonly stoppedBy?: Blocker;
  /** The one-use tiles on `path`, each once. They are used up only if the tap is a move. */
  readonly used?: readonly Cell[];
}
