import type { Pose, State } from '@arrow-exodus/core';
import { gatesOf } from '../geometry/fittings';
import { standingOf } from '../geometry/sprites';
import { type Drawing, el } from './drawing';
import { drawGate } from './gates';
import type { Pen } from './pen';
import { drawChain } from './twins';

/** What lies between the terrain and the arrows: gates, and the chains of twins. */
export function drawFittings(pen: Pen, state: State | undefined): Drawing | undefined {
  const { level, twins, ink } = pen;
  if (level.rules === 'dial') return undefined;
  const chains = [...twins].map(([arrow, { partner }]) => {
    const [from, to] = [arrow, partner].map(
      (each) => standingOf(level, state, each) as Pose | null,
    );
    return arrow < partner && from && to ? drawChain(from.at, to.at, ink.twin) : undefined;
  });
  return el(
    'g',
    {},
    gatesOf(level, state).map(([gate, isClosed]) => drawGate(pen, gate, isClosed)),
    chains,
  );
}
