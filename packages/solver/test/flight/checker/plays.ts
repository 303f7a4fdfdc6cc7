import { legalMoves, tap, turnClockwise } from '@arrow-exodus/core';

/** An arrow, and its twin if it has one. */
export function pairOf({ arrows }, arrow) {
  const { twin } = arrows[arrow];
  return twin === undefined ? [arrow] : [...arrows.keys()].filter((i) => arrows[i].twin === twin);
}

/** Gives the position of a state: its moves, found when first asked for, lead to further ones. */
function positionsBy(movesFrom) {
  const known = new Map();
  function positionOf(state) {
    const key = JSON.stringify(state);
    let moves = null;
    const position = known.get(key) ?? {
      state,
      get moves() {
        moves ??= movesFrom(state).map((move) => ({
          ...move,
          from: state,
          to: positionOf(move.state),
        }));
        return moves;
      },
    };
    known.set(key, position);
    return position;
  }
  return positionOf;
}

const tapsOf = (level, state, arrows) =>
  arrows.map((arrow) => ({ ...tap(level, state, arrow), fired: pairOf(level, arrow) }));

/** The game as it is. */
export const realGame = (level) =>
  positionsBy((state) => tapsOf(level, state, legalMoves(level, state)));

/**
 * The game in which arrows that a reason does not name may just vanish, a move each. Much that is
 * said of a lost position is true only because so little can happen in it; here it must hold anyway.
 */
export function easedGame(level, named) {
  function vanishing(state) {
    const bystander = state.arrows.findIndex((pose, i) => pose && !named.includes(i));
    if (bystander < 0) return [];
    const fired = pairOf(level, bystander);
    const arrows = state.arrows.map((pose, i) => {
      if (!pose || fired.includes(i)) return null;
      return level.arrows[i].spin ? { ...pose, dir: turnClockwise(pose.dir) } : pose;
    });
    const after = {
      ...state,
      arrows,
      moves: state.moves + 1,
      cleared: state.cleared + fired.length,
    };
    return [{ state: after, flights: [], fired }];
  }
  return positionsBy((state) => [
    ...tapsOf(
      level,
      state,
      legalMoves(level, state).filter((arrow) => named.includes(arrow)),
    ),
    ...vanishing(state),
  ]);
}

/** All that can happen from a position, less the moves that have been shown to lose. */
export class Plays {
  #losing = new Set();

  constructor(start) {
    this.start = start;
  }

  moves(from = this.start) {
    const seen = new Set([from]);
    const moves = [];
    for (const position of seen) {
      for (const move of position.moves) {
        if (this.#losing.has(move)) continue;
        moves.push(move);
        seen.add(move.to);
      }
    }
    return moves;
  }

  movesOf(arrow, from = this.start) {
    return this.moves(from).filter(({ fired }) => fired.includes(arrow));
  }

  exitsOf(arrow, from = this.start) {
    return this.movesOf(arrow, from).filter(({ state }) => !state.arrows[arrow]);
  }

  /** Sets moves aside if none of them lets all of `arrows` leave, and says whether that is so. */
  dismiss(moves, arrows) {
    const isClear = ({ state }) => arrows.every((arrow) => !state.arrows[arrow]);
    if (moves.some((move) => isClear(move) || this.moves(move.to).some(isClear))) return false;
    for (const move of moves) this.#losing.add(move);
    return true;
  }
}
