import {
  type Cell,
  closedGates,
  type FlightLevel,
  type FlightLevelJson,
  type FlightState,
  type FlightTap,
} from '@arrow-exodus/core';
import { useMemo } from 'react';
import { BoardFrame } from '../BoardFrame';
import type { BoardProps, Motion, Point } from '../board-props';
import { Marks } from '../Marks';
import { useBoardText } from '../text';
import { useMotions } from '../use-motions';
import { Chains, pairTwins } from './Chains';
import { FlyingArrows } from './FlyingArrow';
import { Gate } from './Gate';
import { keySlots } from './keys';
import { StandingArrow } from './StandingArrow';
import { Terrain } from './Terrain';
import './flight-board.css';

interface FlightBoardProps extends BoardProps {
  /** It need not be valid. */
  level: FlightLevelJson;
  /** Default: the start. */
  state?: FlightState;
  motion?: Motion<FlightTap>;
}

const MARGIN = 0.72;

/** Draws a flight position and reports taps. It knows no rules. */
export function FlightBoard({ level, state, motion, ...board }: FlightBoardProps) {
  const text = useBoardText();
  const { motions, finish } = useMotions(motion, (tap) => tap.flights[0]?.arrow);
  const twins = useMemo(() => pairTwins(level.arrows), [level.arrows]);
  const slots = useMemo(() => keySlots(level), [level]);
  const closed = state && closedGates(level as FlightLevel, state);
  const terrain = state?.terrain ?? level.terrain;
  const poses = state?.arrows ?? level.arrows;
  const width = terrain.reduce((widest, row) => Math.max(widest, row.length), 1);
  const height = terrain.length;
  const bounds = {
    left: -MARGIN,
    top: -MARGIN,
    width: width - 1 + 2 * MARGIN,
    height: height - 1 + 2 * MARGIN,
  };

  // When one twin is blocked, only that one flies up to its blocker.
  const flying = useMemo(
    () =>
      motions.map(({ id, tap }) => ({
        id,
        flights: tap.flights.filter(({ end }) => tap.outcome === 'moved' || end === 'blocked'),
      })),
    [motions],
  );
  const away = new Set(flying.flatMap(({ flights }) => flights.map(({ arrow }) => arrow)));

  function cellAt(point: Point): Cell | undefined {
    const [x, y] = point.map((value) => Math.floor(value + 0.5));
    return x >= 0 && y >= 0 && x < width && y < height ? [x, y] : undefined;
  }

  const overlay = (
    <>
      {board.children}
      {flying.map(({ id, flights }) => (
        <FlyingArrows
          key={id}
          level={level}
          slots={slots}
          flights={flights}
          onEnd={() => finish(id)}
        />
      ))}
      <Marks
        marks={board.marks ?? []}
        cellOf={(arrow) => poses[arrow]?.at}
        centreOf={(cell) => cell}
      />
      {board.cursor && (
        <rect
          className="board-cursor"
          x={board.cursor[0] - 0.5}
          y={board.cursor[1] - 0.5}
          width={1}
          height={1}
          rx={0.12}
        />
      )}
    </>
  );

  return (
    <BoardFrame board={board} bounds={bounds} cellAt={cellAt} overlay={overlay}>
      <Terrain terrain={terrain} oneUse={level.oneUse} width={width} grid={board.mode === 'edit'} />
      {level.gates?.map(({ at, key, shuts }, gate) => (
        <g key={`${at}`} transform={`translate(${at})`}>
          <Gate slot={slots.get(key) ?? 0} shuts={shuts} closed={closed?.[gate] ?? !shuts} />
        </g>
      ))}
      <Chains twins={twins} poses={poses} />
      {level.arrows.map((arrow, index) => {
        const pose = poses[index];
        if (!pose) return null;
        return (
          <StandingArrow
            // biome-ignore lint/suspicious/noArrayIndexKey: an arrow's index is its identity
            key={index}
            index={index}
            arrow={arrow}
            pose={pose}
            beats={arrow.spin ? (state?.moves ?? 0) : 0}
            lockLeft={Math.max(0, (arrow.lock ?? 0) - (state?.cleared ?? 0))}
            twinAt={poses[twins.get(index)?.partner ?? -1]?.at}
            pairSign={twins.get(index)?.sign}
            keySlot={slots.get(arrow.key ?? '')}
            selected={board.selected?.includes(index) ?? false}
            away={away.has(index)}
            text={board.mode === 'play' ? text : undefined}
          />
        );
      })}
    </BoardFrame>
  );
}
