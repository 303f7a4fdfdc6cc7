import type { Cell, FlightState } from '@arrow-exodus/core';
import type { ReasonStep } from './step';

/** What every reason has. */
interface Argument {
  /** Every arrow that the argument rests on, by index, the culprit first. Highlight these. */
  readonly arrows: readonly number[];
  /** The cracked walls and one-use tiles that it rests on, standing or gone. */
  readonly walls: readonly Cell[];
  /** The argument in one English sentence. It names arrows by their cells. */
  readonly sentence: string;
  /**
   * The argument in at most eight steps, each of which can be checked by eye. Where the losing move
   * is known, the first step is `spent`, which says what that move took away.
   */
  readonly steps: readonly ReasonStep[];
}

/** An argument about who must go before whom. */
interface OrderArgument extends Argument {
  /** Walls and tiles that an arrow cannot do without: whoever else would use one must wait for it. */
  readonly claims: readonly { readonly arrow: number; readonly wall: Cell }[];
}

/** An argument about which moves are open to whom. Moves count from 1 at the level's start. */
interface BeatArgument extends OrderArgument {
  /** Arrows that must go earlier than the spinner, or than every rival. */
  readonly before: readonly number[];
  /** Arrows that must go later. */
  readonly after: readonly number[];
  /** Those of `arrows` whose closed lock rules out early moves. */
  readonly locked: readonly number[];
  /** The game cannot last beyond this move. */
  readonly lastMove: number;
  /** The most moves that are left to make. */
  readonly movesLeft: number;
}

/** `arrows[0]` cannot leave even on an empty board. A twin's partner is `arrows[1]`. */
export interface Stranded extends Argument {
  readonly kind: 'stranded';
  /**
   * `wall-gone`: the `walls` that could have taken it are broken. `stone`, `endless`: so ends its
   * route (every route, for a spinner). `twin`: the pair can never both fly on one move.
   *
   * In format 2, `tile-gone`: as `wall-gone`, with a one-use tile. `tile-stays`: it needs one of the
   * `walls` gone, and nothing can use them up. `shutter`: one has fallen across its route. `gate`:
   * its own key keeps one closed. `parked`: a slider runs into stone. `itself`: a variant stops it.
   */
  readonly cause:
    | 'wall-gone'
    | 'stone'
    | 'endless'
    | 'twin'
    | 'tile-gone'
    | 'tile-stays'
    | 'shutter'
    | 'gate'
    | 'parked'
    | 'itself';
  /** Where its routes hit stone. */
  readonly stones: readonly Cell[];
}

/** None of `arrows` can be the first of them to leave. */
export interface Deadlock extends OrderArgument {
  readonly kind: 'deadlock';
  /** Pairs of `[arrow, an arrow that it waits for]`. */
  readonly waits: readonly (readonly [arrow: number, on: number])[];
  /** Present when `arrow` needs `needs` arrows cleared, and at most `most` can be before it. */
  readonly lock?: { readonly arrow: number; readonly needs: number; readonly most: number };
}

/** Each of `arrows` can only leave by using up one of `walls`, which are too few. */
export interface TooFewWalls extends Argument {
  readonly kind: 'too-few-walls';
}

/** Each way that is left to `arrows[0]` would take what another of `arrows` cannot do without. */
export interface WaysTaken extends OrderArgument {
  readonly kind: 'ways-taken';
}

/** The spinner `arrows[0]` faces a way out only on `moves`, and can make none of them. */
export interface MissedBeat extends BeatArgument {
  readonly kind: 'missed-beat';
  /** Empty if the game ends before its beat comes. */
  readonly moves: readonly number[];
}

/** Each of `rivals` can leave only on one of `moves`, which are too few. */
export interface CrowdedBeats extends BeatArgument {
  readonly kind: 'crowded-beats';
  /** Spinners, and at times an arrow that must go between them. A twin pair counts once. */
  readonly rivals: readonly number[];
  readonly moves: readonly number[];
}

/** Nothing can move. `arrows` is empty. */
export interface Stuck extends Argument {
  readonly kind: 'stuck';
}

/**
 * Why a position is lost, as data to highlight and translate. Later releases may add kinds: show
 * `arrows`, `walls` and `sentence` for one that you do not know.
 */
export type Reason =
  Stranded | Deadlock | TooFewWalls | WaysTaken | MissedBeat | CrowdedBeats | Stuck;

type WithoutWords<Each> = Each extends unknown ? Omit<Each, 'sentence' | 'steps'> : never;

/** A reason that has no sentence or steps yet. */
export type ReasonData = WithoutWords<Reason>;

/** The move that led to a lost position, and the position that it was made in. */
export interface LastMove {
  readonly before: FlightState;
  readonly move: number;
}
