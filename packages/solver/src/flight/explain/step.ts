import type { Cell, Direction, Flight } from '@arrow-exodus/core';

/** What to draw beside a step. All of it can be drawn on the position that is lost. */
export interface StepMarks {
  /** The arrows that it speaks of, both twins of a pair included. */
  readonly arrows: readonly number[];
  /** The walls, tiles, gates and stones that it speaks of. */
  readonly cells: readonly Cell[];
  /** Those of `cells` whose wall or tile is gone. */
  readonly gone: readonly Cell[];
  /** The ways that it speaks of, with bystanders gone. A spinner's is not the one it faces now. */
  readonly routes: readonly Flight[];
  /** For an argument from beats: every move left to make, as it stands for the step's arrows. */
  readonly moves?: readonly { readonly move: number; readonly is: MoveStatus }[];
  /**
   * Where the losing move is known, what to draw faintly under every step: that move's flights, and
   * the walls and tiles that it used up.
   */
  readonly ghost?: { readonly flights: readonly Flight[]; readonly cells: readonly Cell[] };
}

/** `off-beat`: it does not face a way out then. `ruled-out`: by this step or an earlier one. */
export type MoveStatus = 'open' | 'off-beat' | 'ruled-out';

/** `arrow` needs the tile on `cell`. With `key`, that is a shutter, which `key` must keep open. */
export interface Kept {
  readonly arrow: number;
  readonly cell: Cell;
  readonly key?: number;
  /** The shutter's other keys, which have to leave before `arrow` can. */
  readonly earlierKeys?: readonly number[];
}

/**
 * What the losing move took away:
 *
 * - `wall`, `tile`: it used up `cells`.
 * - `key`: it was a key of the shutters on `cells`. `others` are the keys that are left.
 * - `beat`: it took a move that one of `arrows` had to make, for `others` to leave on time.
 * - `spare-move`: it cost a stepper or slider its stops on `cells`, which passed the time.
 * - `place`: it came to rest on `cells`, in the way of `arrows`. `others` is the arrow itself.
 *   With no `others`, it left `cells`, where a slider could have stopped against it.
 * - `clearer`: it left, though it could have used up `cells`, which `arrows` need gone.
 */
export type Spent = 'wall' | 'tile' | 'key' | 'beat' | 'spare-move' | 'place' | 'clearer';

/** Some of a mover's moves are ruled out. A stepper's or slider's move is its next one. */
interface Timing {
  readonly arrow: number;
  readonly moves: readonly number[];
  readonly others: readonly number[];
  /** What the order among them leans on. */
  readonly kept: readonly Kept[];
  /** Present if it is simply that `others` lie in its way or, for `too-late`, it in theirs. */
  readonly isInWay?: true;
  /** A gate that puts them in that order: it is closed until the arrow `key` has left. */
  readonly gate?: { readonly cell: Cell; readonly key: number };
}

/** What a step says, as data. One arrow stands for a twin pair. Moves count from the level's start. */
export type Fact =
  /**
   * Tapping `arrow`, as move number `move`, took something away from `arrows`, which is empty if the
   * reason does not single any out. Its routes start from the position before that move.
   */
  | {
      readonly fact: 'spent';
      readonly what: Spent;
      readonly arrow: number;
      readonly move: number;
      readonly cells: readonly Cell[];
      readonly arrows: readonly number[];
      readonly others: readonly number[];
      /** Whether it is proved that one of `arrows` needed it. If not, it only lay on a way out. */
      readonly isNeeded: boolean;
    }
  | { readonly fact: 'stuck' }
  /** These walls or tiles on its route are gone. */
  | { readonly fact: 'gone'; readonly arrow: number; readonly cells: readonly Cell[] }
  /** These shutters have no key left. */
  | { readonly fact: 'fallen'; readonly cells: readonly Cell[] }
  /** It can never leave. `mixed`: its ways end differently. `barred`: earlier steps shut them all. */
  | { readonly fact: 'no-way'; readonly arrow: number; readonly end: DeadEnd }
  /** It can leave only by using up one of `cells`. */
  | { readonly fact: 'needs'; readonly arrow: number; readonly cells: readonly Cell[] }
  | {
      readonly fact: 'too-few';
      readonly arrows: readonly number[];
      readonly cells: readonly Cell[];
    }
  /** To take one of these away loses the game. Later steps assume that nobody does. */
  | { readonly fact: 'kept'; readonly kept: readonly Kept[]; readonly isLastWay: boolean }
  /**
   * It cannot take the marked routes. `taken`: they use up `cells`, kept for `others`. `stays`: they
   * need `cells` gone, which nothing can use up. `circle`: they wait for `others`, who wait for it.
   */
  | {
      readonly fact: 'barred';
      readonly arrow: number;
      readonly cause: 'taken' | 'stays' | 'circle';
      readonly others: readonly number[];
      readonly cells: readonly Cell[];
    }
  /** It cannot move, or a stepper or slider get beyond `past`, until one of `others` is out of the way. */
  | {
      readonly fact: 'waits';
      readonly arrow: number;
      readonly cause: WaitCause;
      readonly others: readonly number[];
      readonly cells: readonly Cell[];
      readonly past?: Cell;
      /** Present if this is said only of the marked routes, and other steps speak of the rest. */
      readonly isPartial?: true;
    }
  /** Its lock `needs` more arrows cleared, and without it and `others` at `most` so many can be. */
  | {
      readonly fact: 'locked';
      readonly arrow: number;
      readonly needs: number;
      readonly most: number;
      readonly others: readonly number[];
    }
  | { readonly fact: 'none-first'; readonly arrows: readonly number[] }
  /**
   * Each single arrow, each twin pair and each stop makes one of `count` moves, which end on move
   * `last`. With stops, that is only the most that there can be.
   */
  | {
      readonly fact: 'moves-left';
      readonly count: number;
      readonly last: number;
      readonly pairs: number;
      /** A stepper or slider, once for each marked cell on which it could still come to rest. */
      readonly stops: readonly number[];
      /** Whether one of those cells has a wall on it, which would have to break first. */
      readonly isOnWall: boolean;
    }
  /** A spinner can leave only facing one of `dirs`, which it does on `moves`. */
  | (Omit<Timing, 'others'> & { readonly fact: 'beats'; readonly dirs: readonly Direction[] })
  /**
   * `order`: `others` must go first, which fills the moves before `limit`. `lock`: it is locked until
   * then. `other`, `other-lock`: the other must go first, and cannot go or unlock before `limit`.
   * `circle`: as for `barred`.
   */
  | (Timing & {
      readonly fact: 'too-early';
      readonly cause: 'order' | 'lock' | 'other' | 'other-lock' | 'circle';
      readonly limit?: number;
    })
  /**
   * `order`: `others` must follow it, and `limit` is the last move of all. `other`: the other must,
   * and cannot go after move `limit`.
   */
  | (Timing & {
      readonly fact: 'too-late';
      readonly cause: 'order' | 'other';
      readonly limit?: number;
    })
  /** Sums up its `parts`, which are of the last three kinds: `moves` are those left open. */
  | (Timing & { readonly fact: 'window' })
  /** Only `moves` are open to `arrows`, and they are too few. */
  | {
      readonly fact: 'no-move';
      readonly arrows: readonly number[];
      readonly moves: readonly number[];
    };

/** `gate`: one that its own key keeps closed. `itself`: its own body, or its own track. */
export type DeadEnd =
  'stone' | 'parked' | 'endless' | 'shutter' | 'gate' | 'itself' | 'twin' | 'mixed' | 'barred';

/**
 * `gate`: their keys keep `cells` closed. `tile`: they must use up `cells` first. `kept`: it would
 * use up `cells`, which they need. `last-key`: it would drop the shutters on `cells`.
 */
export type WaitCause = 'in-way' | 'gate' | 'tile' | 'kept' | 'last-key' | 'mixed';

/** A step that has no sentence yet. */
export type StepData = Fact & { readonly marks: StepMarks; readonly parts?: readonly StepData[] };

/**
 * One fact of a reason, small enough to check by eye. Later releases may add facts: show `sentence`
 * and `marks` for one that you do not know.
 */
export type ReasonStep = Fact & {
  readonly marks: StepMarks;
  /** In English, of at most 25 words. It names arrows by their cells. */
  readonly sentence: string;
  /** The smaller steps that lead up to this one, for a player who asks. They have no parts. */
  readonly parts?: readonly ReasonStep[];
};
