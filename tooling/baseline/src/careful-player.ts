import type { Position as AnyPosition } from './explore';

/** What is kept of each state is the arrows left, a twin pair counting once. */
type Position = AnyPosition<number>;

/** Totals over the rest of the game from one live position. The first six are expectations. */
interface Outlook {
  steps: number;
  width: number;
  effort: number;
  safety: number;
  tight: number;
  /** Fresh steps after this one: whether this one is fresh depends on the step before. */
  laterFresh: number;
  tightFloor: number;
  solutions: number;
  randomWin: number;
  /** The fatal moves on offer here. */
  fatal: number[];
  isTight: boolean;
}

/** The measures that are expectations or counts over a level's games. */
export interface PlayMeasures {
  readonly width: number;
  readonly searchEffort: number;
  readonly safety: number;
  readonly tightShare: number;
  readonly freshShare: number;
  readonly tightFloor: number;
  readonly solutions: number;
  readonly randomWin: number;
}

/** `positions` is what `explore` gave for a live start. */
export function measurePlay(positions: readonly Position[]): PlayMeasures {
  const outlooks = new Map<Position, Outlook>();
  for (const position of positions) {
    if (position.live) outlooks.set(position, outlookOf(position, outlooks));
  }
  const start = outlooks.get(positions[positions.length - 1]) as Outlook;
  const { steps, tightFloor, solutions, randomWin } = start;
  const perStep = (total: number, whenWon = 0) => (steps === 0 ? whenWon : total / steps);
  return {
    width: perStep(start.width),
    searchEffort: perStep(start.effort),
    safety: perStep(start.safety, 1),
    tightShare: perStep(start.tight),
    freshShare: perStep(start.laterFresh + Number(start.isTight)),
    tightFloor,
    solutions,
    randomWin,
  };
}

function outlookOf(
  { moves, state: left }: Position,
  known: ReadonlyMap<Position, Outlook>,
): Outlook {
  const fatal = moves.filter(({ next }) => !next.live).map(({ move }) => move);
  const legal = moves.length;
  const safe = legal - fatal.length;
  // A live position with no move is the won one.
  const isWon = legal === 0;
  const isTight = !isWon && 2 * safe <= legal;
  const here: Outlook = {
    steps: isWon ? 0 : 1,
    width: legal,
    effort: isWon ? 0 : (left + 1) / (legal + 1),
    safety: isWon ? 0 : safe / legal,
    tight: Number(isTight),
    laterFresh: 0,
    tightFloor: isWon ? 0 : Number.POSITIVE_INFINITY,
    solutions: Number(isWon),
    randomWin: Number(isWon),
    fatal,
    isTight,
  };
  for (const { next } of moves) {
    const after = known.get(next);
    if (!after) continue;
    const isFresh = after.isTight && after.fatal.some((move) => !fatal.includes(move));
    here.steps += after.steps / safe;
    here.width += after.width / safe;
    here.effort += after.effort / safe;
    here.safety += after.safety / safe;
    here.tight += after.tight / safe;
    here.laterFresh += (after.laterFresh + Number(isFresh)) / safe;
    here.tightFloor = Math.min(here.tightFloor, after.tightFloor + Number(isTight));
    here.solutions = Math.min(here.solutions + after.solutions, Number.MAX_VALUE);
    here.randomWin += after.randomWin / legal;
  }
  return here;
}
