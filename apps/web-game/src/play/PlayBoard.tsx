import {
  type DialState,
  type DialTap,
  type FlightLevel,
  type FlightState,
  type FlightTap,
  hexCenter,
  tap,
} from '@arrow-exodus/core';
import { useState } from 'react';
import type { Mark, Motion } from '../board/board-props';
import { DialBoard } from '../board/dial/DialBoard';
import { ArrowToken, colourOf, degreesOf } from '../board/flight/ArrowToken';
import { FlightBoard } from '../board/flight/FlightBoard';
import { Route } from '../board/flight/Route';
import { Tile } from '../board/flight/Tile';
import { lineThrough } from '../board/shapes';
import type { Explanation } from './explain/explanation';
import type { Session, Snapshot } from './session';
import { TerrainTable } from './TerrainTable';

interface PlayBoardProps {
  session: Session;
  snapshot: Snapshot;
  label: string;
  explanation?: Explanation;
  marks?: readonly Mark[];
  routePreview?: boolean;
}

/** A session's board, with whatever is being explained drawn on it. */
export function PlayBoard({
  session,
  snapshot,
  label,
  explanation,
  marks = [],
  routePreview,
}: PlayBoardProps) {
  const { level } = session;
  const [selected, setSelected] = useState<number>();
  const isPast = explanation?.state !== undefined;
  const state = explanation?.state ?? snapshot.state;
  const common = {
    mode: 'play',
    label,
    marks: [...marks, ...(explanation?.marks ?? [])],
    // A tap meant for an earlier position must not land on the present one.
    onTap: isPast ? undefined : session.tap,
    onSelect: setSelected,
  } as const;

  if (level.rules === 'dial') {
    return (
      <DialBoard
        {...common}
        level={level}
        state={state as DialState}
        motion={snapshot.motion as Motion<DialTap>}
        selected={[selected ?? [], explanation?.outlined ?? []].flat()}
        onTurn={session.tap}
      >
        {explanation?.contact && (
          <path
            className="route contact tone-danger"
            d={lineThrough(explanation.contact.map(hexCenter))}
          />
        )}
      </DialBoard>
    );
  }

  const flightState = state as FlightState;
  const isExplained =
    (explanation?.routes?.length ?? 0) > 0 &&
    (isPast || explanation?.routes?.some(({ flight }) => flight.arrow === selected));
  const preview =
    routePreview && selected !== undefined && !isExplained
      ? tap(level, flightState, selected).flights
      : [];
  return (
    <>
      <FlightBoard
        {...common}
        level={level}
        state={flightState}
        motion={snapshot.motion as Motion<FlightTap>}
        selected={withTwin(level, selected)}
      >
        {explanation?.ghostWalls?.map((cell) => (
          <g key={`${cell}`} opacity={0.3} transform={`translate(${cell})`}>
            <Tile sign="%" />
          </g>
        ))}
        {preview.map((flight) => (
          <Route key={flight.arrow} flight={flight} tone="focus" />
        ))}
        {explanation?.routes?.map((route) => (
          <Route key={`${route.tone} ${route.flight.arrow} ${route.flight.from.dir}`} {...route} />
        ))}
        {explanation?.ghosts?.map(({ arrow, from }) => (
          <g
            key={arrow}
            opacity={0.45}
            transform={`translate(${from.at})`}
            style={{ color: colourOf(level.arrows[arrow], arrow) }}
          >
            <ArrowToken arrow={level.arrows[arrow]} degrees={degreesOf(from.dir)} />
          </g>
        ))}
      </FlightBoard>
      <TerrainTable level={level} state={flightState} />
    </>
  );
}

function withTwin({ arrows }: FlightLevel, selected: number | undefined): number[] {
  if (selected === undefined) return [];
  const { twin } = arrows[selected];
  return twin === undefined
    ? [selected]
    : [...arrows.keys()].filter((arrow) => arrows[arrow].twin === twin);
}
