import type { DialState, DialTap, FlightState, FlightTap, State, Tap } from '@arrow-exodus/core';
import type { BoardProps, Motion } from '../../../board/board-props';
import { DialBoard } from '../../../board/dial/DialBoard';
import { FlightBoard } from '../../../board/flight/FlightBoard';
import type { Sketch } from '../draft/draft';

interface AnyBoardProps extends BoardProps {
  sketch: Sketch;
  state?: State;
  motion?: Motion<Tap>;
}

/** The editing board of either rule set. */
export function AnyBoard({ sketch, state, motion, ...rest }: AnyBoardProps) {
  return sketch.rules === 'dial' ? (
    <DialBoard
      mode="edit"
      level={sketch}
      state={state as DialState}
      motion={motion as Motion<DialTap>}
      {...rest}
    />
  ) : (
    <FlightBoard
      mode="edit"
      level={sketch}
      state={state as FlightState}
      motion={motion as Motion<FlightTap>}
      {...rest}
    />
  );
}
