// Proves a reason's steps on core alone. It shares no code with the solver.

import { BEAT_FACTS, firstMoves, hasMoved, openTo } from './beat-facts';
import { ORDER_FACTS } from './order-facts';
import { easedGame, Plays, pairOf } from './plays';

const FACTS = { ...ORDER_FACTS, ...BEAT_FACTS };

/** What is wrong with a reason for a position of `realGame(level)`, or nothing. */
export function faultOf(reason, level, position) {
  const { state } = position;
  if (reason.steps.length === 0 || reason.steps.length > 8) return `${reason.steps.length} steps`;
  const steps = reason.steps.flatMap((step) => [...(step.parts ?? []), step]);
  const wordy = steps.find(
    ({ sentence }) => sentence.split(' ').length > 25 || !/^[A-Z].*\.$/.test(sentence),
  );
  if (wordy) return `not a short sentence: ${wordy.sentence}`;
  // The losing move's step is about the position before, and has tests of its own.
  if (steps[0].fact === 'spent') steps.shift();
  const stray = steps.find(({ marks }) => !isDrawable(marks, reason, state));
  if (stray) return `marks what is not there: ${stray.sentence}`;

  const starts =
    reason.kind === 'stuck' ? [position] : [position, easedGame(level, reason.arrows)(state)];
  for (const start of starts) {
    const scene = { level, state, steps, plays: new Plays(start), open: new Map() };
    if (reason.movesLeft && !FACTS['moves-left']({ count: reason.movesLeft }, scene))
      return 'untrue movesLeft';
    const untrue = steps.find(
      (step) =>
        !isGateTrue(step, level) || !isInWayTrue(step, level) || !FACTS[step.fact](step, scene),
    );
    if (untrue) return `untrue: ${untrue.sentence}`;
    if (scene.plays.moves().some((move) => move.state.cleared === level.arrows.length))
      return 'it can be won';
    const field = reason.before && untrueField(reason, scene);
    if (field) return `untrue ${field}: ${reason.sentence}`;
  }
  return undefined;
}

const isDrawable = ({ arrows, routes }, reason, state) =>
  arrows.every((arrow) => state.arrows[arrow] && reason.arrows.includes(arrow)) &&
  routes.every(({ arrow, from }) => `${from.at}` === `${state.arrows[arrow]?.at}`);

/** Whether a step that blames a gate marks it, draws a route into it, and names one of its keys. */
function isGateTrue({ gate, marks }, level) {
  if (!gate) return true;
  const isHere = (cell) => `${cell}` === `${gate.cell}`;
  const { key, shuts } = level.gates.find(({ at }) => isHere(at));
  return (
    !shuts &&
    level.arrows[gate.key].key === key &&
    marks.cells.some(isHere) &&
    marks.routes.some(({ blocker }) => isHere(blocker?.at))
  );
}

/** Whether a step that says who is in whose way draws each of those routes being stopped. */
function isInWayTrue({ isInWay, fact, arrow, others, marks }, level) {
  const isStopped = (flier, by) =>
    marks.routes.some(
      (route) =>
        pairOf(level, flier).includes(route.arrow) &&
        (others.length > 1 || pairOf(level, by).includes(route.blocker?.arrow)),
    );
  return (
    !isInWay ||
    others.every((other) =>
      fact === 'too-late' ? isStopped(other, arrow) : isStopped(arrow, other),
    )
  );
}

function untrueField({ kind, arrows, rivals = [arrows[0]], before, after }, scene) {
  if (kind === 'missed-beat' && openTo(scene, arrows[0]).length > 0) return 'moves';
  // Order is judged on all plays that keep what is kept, and not only those that the beats leave.
  const fresh = { ...scene, plays: new Plays(scene.plays.start) };
  for (const step of scene.steps) if (step.fact === 'kept') FACTS.kept(step, fresh);
  const precedes = (first, then) =>
    firstMoves(fresh, then).every(({ from }) => hasMoved(fresh, from, first));
  if (!before.every((first) => rivals.every((rival) => precedes(first, rival)))) return 'before';
  return after.every((then) => rivals.every((rival) => precedes(rival, then)))
    ? undefined
    : 'after';
}
