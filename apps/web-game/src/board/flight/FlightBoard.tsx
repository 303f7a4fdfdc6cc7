import type { Arrow, Cell, FlightLevelJson, FlightState, FlightTap } from '@arrow-exodus/core';
import { useMemo } from 'react';
import { BoardFrame } from '../BoardFrame';
import type { BoardProps, Motion, Point } from '../board-props';
import { Marks } from '../Marks';
import { useBoardText } from '../text';
import { useMotions } from '../use-motions';
import { FlyingArrows } from './FlyingArrow';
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

/** Each twin's partner, by index. A label on a third arrow pairs with nothing. */
function pairTwins(arrows: readonly Arrow[]): Map<number, number> {
  const partners = new Map<number, number>();
  const firsts = new Map<string, number>();
  arrows.forEach(({ twin }, index) => {
    if (twin === undefined) return;
    const first = firsts.get(twin);
    if (first === undefined) firsts.set(twin, index);
    else if (!partners.has(first)) partners.set(first, index).set(index, first);
  });
  return partners;
}

/** A chain hangs in a curve, so that it is not taken for a route. */
function chainBetween([ax, ay]: Cell, [bx, by]: Cell): string {
  const sag = Math.min(0.5, 1 / Math.hypot(bx - ax, by - ay));
  return `M${ax} ${ay}Q${(ax + bx) / 2 - (by - ay) * sag} ${(ay + by) / 2 + (bx - ax) * sag} ${bx} ${by}`;
}

/** Draws a flight position and reports taps. It knows no rules. */
export function FlightBoard({ level, state, motion, ...board }: FlightBoardProps) {
  const text = useBoardText();
  const { motions, finish } = useMotions(motion, (tap) => tap.flights[0]?.arrow);
  const partners = useMemo(() => pairTwins(level.arrows), [level.arrows]);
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
        <FlyingArrows key={id} arrows={level.arrows} flights={flights} onEnd={() => finish(id)} />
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
      <Terrain terrain={terrain} width={width} grid={board.mode === 'edit'} />
      {[...partners].map(([arrow, twin]) => {
        const [from, to] = [poses[arrow]?.at, poses[twin]?.at];
        if (arrow > twin || !from || !to) return null;
        return (
          <g key={arrow} className="chain">
            <path d={chainBetween(from, to)} />
            <path className="chain-links" d={chainBetween(from, to)} />
          </g>
        );
      })}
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
            twinAt={poses[partners.get(index) ?? -1]?.at}
            selected={board.selected?.includes(index) ?? false}
            away={away.has(index)}
            text={board.mode === 'play' ? text : undefined}
          />
        );
      })}
    </BoardFrame>
  );
}
