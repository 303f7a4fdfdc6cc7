import { pairOf } from './plays';

const poseOf = (state, arrow) => JSON.stringify(state.arrows[arrow]);

/** The moves by which an arrow first moves: for all but steppers and sliders, its only ones. */
export function firstMoves({ level, state, plays }, arrow) {
  const isFirst = ({ from }) =>
    level.arrows[arrow].spin || poseOf(from, arrow) === poseOf(state, arrow);
  return plays.movesOf(arrow).filter(isFirst);
}

export function hasMoved({ level, state }, later, arrow) {
  return level.arrows[arrow].spin
    ? !later.arrows[arrow]
    : poseOf(later, arrow) !== poseOf(state, arrow);
}

const movesOn = (scene, arrow, moves) =>
  firstMoves(scene, arrow).filter(({ state }) => moves.includes(state.moves));

/** The moves that the steps so far leave to an arrow. */
export function openTo(scene, arrow) {
  return scene.open.get(arrow) ?? scene.open.get('any');
}

function narrow(scene, arrow, isOpen) {
  scene.open.set(arrow, openTo(scene, arrow).filter(isOpen));
  return true;
}

/** Whether the arrow's lock is closed in every play before move `limit`. */
function isLockedBefore({ level, state, plays }, arrow, limit) {
  const lock = Math.max(...pairOf(level, arrow).map((each) => level.arrows[each].lock ?? 0));
  const states = [state, ...plays.moves().map((move) => move.state)];
  return states.every(({ moves, cleared }) => moves + 1 >= limit || cleared < lock);
}

/** Whether, on such moves as these a round later, it never goes before all of `others` have. */
const follows = (scene, arrow, moves, others) =>
  firstMoves(scene, arrow)
    .filter(({ state }) => moves.some((move) => (state.moves - move) % 4 === 0))
    .every(({ from }) => others.every((other) => hasMoved(scene, from, other)));

const EVERY_BEAT = [0, 1, 2, 3];

export const BEAT_FACTS = {
  'moves-left'({ count, stops }, scene) {
    const { level, state, plays } = scene;
    scene.open.set(
      'any',
      Array.from({ length: count }, (_, i) => state.moves + 1 + i),
    );
    const movers = state.arrows.filter((pose, i) => pose && pairOf(level, i)[0] === i);
    return (
      (!stops || count === movers.length + stops.length) &&
      plays.moves().every((move) => move.state.moves <= state.moves + count)
    );
  },

  beats({ arrow, dirs, moves }, scene) {
    const { state } = scene;
    const turns = ['up', 'right', 'down', 'left'];
    const facing = (move) =>
      turns[(turns.indexOf(state.arrows[arrow].dir) + move - state.moves - 1) % 4];
    return (
      `${moves}` === `${openTo(scene, 'any').filter((move) => dirs.includes(facing(move)))}` &&
      firstMoves(scene, arrow).every(({ from }) => dirs.includes(from.arrows[arrow].dir)) &&
      narrow(scene, arrow, (move) => moves.includes(move))
    );
  },

  'too-early'({ arrow, moves, cause, others, limit }, scene) {
    const last = moves.at(-1);
    const isCause = {
      lock: () => last < limit && isLockedBefore(scene, arrow, limit),
      order: () => last < limit && limit === scene.state.moves + 1 + others.length,
      other: () => last <= limit && openTo(scene, others[0]).every((move) => move >= limit),
      'other-lock': () => last <= limit && isLockedBefore(scene, others[0], limit),
      circle: () => follows(scene, others[0], EVERY_BEAT, [arrow]),
    }[cause];
    return (
      isCause() &&
      follows(scene, arrow, moves, others) &&
      movesOn(scene, arrow, moves).length === 0 &&
      narrow(scene, arrow, (move) => !moves.includes(move))
    );
  },

  'too-late'({ arrow, moves, cause, others, limit }, scene) {
    const isCause =
      cause === 'order'
        ? limit === openTo(scene, 'any').at(-1) && movesOn(scene, arrow, moves).length === 0
        : moves[0] >= limit && openTo(scene, others[0]).every((move) => move <= limit);
    return (
      isCause &&
      others.every((other) => follows(scene, other, EVERY_BEAT, [arrow])) &&
      scene.plays.dismiss(movesOn(scene, arrow, moves), [arrow, ...others]) &&
      narrow(scene, arrow, (move) => !moves.includes(move))
    );
  },

  // These two must follow from the steps before them.
  window: ({ arrow, moves }, scene) => `${openTo(scene, arrow)}` === `${moves}`,

  'no-move': ({ arrows, moves }, scene) =>
    moves.length < arrows.length &&
    arrows.every((arrow) => openTo(scene, arrow).every((move) => moves.includes(move))),
};
