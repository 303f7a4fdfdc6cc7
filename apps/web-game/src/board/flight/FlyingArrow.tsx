import type { Flight, FlightLevelJson } from '@arrow-exodus/core';
import { type CSSProperties, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { ArrowToken, colourOf, degreesOf } from './ArrowToken';
import { planFlight } from './flight-plan';
import { Body } from './StandingArrow';
import { Tile } from './Tile';
import { poseAlong, stretchOf } from './track';

const TRAIL_CELLS = 2.6;
const FADE_CELLS = 3;
const AFTERMATH_MILLISECONDS = 480;
const SHARDS = [10, 55, 95, 140, 185, 230, 275, 320];

/** Milliseconds since mounting, renewed every frame until `total`. */
function useElapsed(total: number, onEnd: () => void): number {
  const [elapsed, setElapsed] = useState(0);
  const end = useEffectEvent(onEnd);
  useEffect(() => {
    const start = performance.now();
    let frame = requestAnimationFrame(function tick() {
      const now = performance.now() - start;
      if (now >= total) return end();
      setElapsed(now);
      frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [total]);
  return elapsed;
}

interface FlyingArrowsProps {
  level: FlightLevelJson;
  slots: ReadonlyMap<string, number>;
  flights: readonly Flight[];
  onEnd(): void;
}

/** One tap acted out: an arrow, or a pair of twins. */
export function FlyingArrows({ level, slots, flights, onEnd }: FlyingArrowsProps) {
  const { arrows, terrain } = level;
  const plans = useMemo(
    () => flights.map((flight) => planFlight(flight, arrows[flight.arrow])),
    [flights, arrows],
  );
  const lingers = flights.some(({ end }) => end === 'broke' || end === 'pit');
  const longest = Math.max(...plans.map((plan) => plan.milliseconds));
  const elapsed = useElapsed(longest + (lingers ? AFTERMATH_MILLISECONDS : 0), onEnd);

  return flights.map((flight, i) => {
    const { legs, bodyLength, stop, milliseconds, distanceAt } = plans[i];
    const arrow = arrows[flight.arrow];
    const distance = distanceAt(Math.min(1, elapsed / milliseconds));
    const head = Math.min(distance, stop);
    const tip = distance - bodyLength;
    const { at, dir } = poseAlong(legs, head);
    const hasArrived = distance >= stop - 1e-6;
    const opacity = flight.end === 'left' ? Math.min(1, (stop - distance) / FADE_CELLS) : 1;
    return (
      <g
        key={flight.arrow}
        className="flying"
        style={{ color: colourOf(arrow, flight.arrow) }}
        opacity={opacity}
      >
        {flight.end === 'broke' && (
          <g transform={`translate(${legs.at(-1)?.to})`}>
            {hasArrived ? <Shards /> : <Tile sign="%" />}
          </g>
        )}
        {flight.end !== 'blocked' &&
          flight.used?.map(([x, y]) => (
            <g key={`${x} ${y}`} transform={`translate(${x} ${y})`}>
              {legs.findLastIndex(({ to }) => to[0] === x && to[1] === y) < tip - 1 ? (
                <Shards />
              ) : (
                <Tile sign={terrain[y][x]} oneUse />
              )}
            </g>
          ))}
        {flight.end !== 'blocked' && !hasArrived && (
          <>
            <path className="trail" d={stretchOf(legs, tip - TRAIL_CELLS, tip)} />
            <path className="trail trail-near" d={stretchOf(legs, tip - TRAIL_CELLS / 2, tip)} />
          </>
        )}
        {bodyLength > 0 && tip < head && <Body path={stretchOf(legs, tip, head)} />}
        <g transform={`translate(${at})`}>
          <g className={hasArrived ? `arrived-${flight.end}` : undefined}>
            <ArrowToken
              arrow={arrow}
              degrees={degreesOf(dir)}
              keySlot={slots.get(arrow.key ?? '')}
            />
          </g>
        </g>
      </g>
    );
  });
}

function Shards() {
  return SHARDS.map((degrees, i) => (
    <g key={degrees} transform={`rotate(${degrees})`}>
      <path
        className="shard"
        d="M0-.05l.13-.3-.28-.08z"
        style={{ '--reach': i % 2 ? 0.7 : 1.1 } as CSSProperties}
      />
    </g>
  ));
}
