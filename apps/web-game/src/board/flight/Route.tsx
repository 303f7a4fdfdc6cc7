import type { Flight } from '@arrow-exodus/core';
import type { Tone } from '../board-props';
import { degreesOf } from './ArrowToken';
import { legsOf, poseAlong, stretchOf } from './track';

const CLEAR_OF_THE_HEAD = 0.55;

/** A flight as a dotted line, which ends in a bar if it is blocked and in a point if it is not. */
export function Route({ flight, tone }: { flight: Flight; tone: Tone }) {
  const isBlocked = flight.end === 'blocked' || flight.stoppedBy !== undefined;
  const beyond = isBlocked ? 0.5 : flight.end === 'left' ? 0.8 : 0;
  const legs = legsOf(flight, Math.ceil(beyond));
  const length = flight.path.length + beyond;
  const { at, dir } = poseAlong(legs, length);
  return (
    <g className={`route tone-${tone}`}>
      <path className="route-line" d={stretchOf(legs, CLEAR_OF_THE_HEAD, length)} />
      <path
        d={isBlocked ? 'M-.22.04h.44' : 'M-.15.1L0-.06.15.1'}
        transform={`translate(${at}) rotate(${degreesOf(dir)})`}
      />
    </g>
  );
}
