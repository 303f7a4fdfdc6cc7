import {
  type Cell,
  type DialLevelJson,
  type Flight,
  type FlightLevelJson,
  HEX_STEPS,
  hexCenter,
  type LevelJson,
  type Slide,
  type Tap,
} from '@arrow-exodus/core';
import { turnOf } from './cells';
import { launchTimeAt, type Pace } from './paces';
import { type Point, shifted, turned } from './plane';
import { arrowSprite, mapped, type Sprite, spriteOf } from './sprites';
import { bodyLegs, type Leg, legsOf } from './track';

interface Journey {
  /** As it stood. */
  readonly sprite: Sprite;
  readonly end: Flight['end'];
  readonly pace: Pace;
  readonly milliseconds: number;
}

/** An arrow's journey. Distances are in cells along `legs`, which begin at the tip of its body. */
export interface ArrowJourney extends Journey {
  readonly legs: readonly Leg[];
  readonly bodyLength: number;
  /** How far it moves. */
  readonly travel: number;
  /** Where the head can go no further. The body of one that is swallowed runs on into it. */
  readonly stop: number;
  /** When a pit or a wall swallows the head, and how long that takes. */
  readonly swallowed?: { readonly at: number; readonly milliseconds: number };
}

/** A dial piece's journey: it keeps its shape. */
export interface PieceJourney extends Journey {
  readonly by: Point;
}

/** A tap acted out, as data that survives JSON. Give it to `frameAt`. */
export interface Motion {
  /** Until all is still. 0 for a tap that moves no piece, as a turn of the dial does not. */
  readonly milliseconds: number;
  readonly journeys: readonly (ArrowJourney | PieceJourney)[];
  /** The walls and one-use tiles that it destroys, and when. */
  readonly breaks: readonly { readonly cell: Cell; readonly sign: string; readonly at: number }[];
}

export const SHATTER_MILLISECONDS = 480;
const SLIDE_MILLISECONDS = 520;
const CELLS_PAST_THE_EDGE = 4;
/** How far into the next cell a head, or a dial piece, gets before it touches what is there. */
const NUDGE = { arrow: 0.24, piece: 0.3 };

const millisecondsFor = (cells: number) => Math.min(1100, 110 + 105 * Math.sqrt(cells) + 8 * cells);

/** How a tap from core looks: who moves along what, and for how long. */
export function motionOf(level: LevelJson, tap: Tap): Motion {
  return planMotion(level, tap, turnOf(tap.state));
}

export function planMotion(level: LevelJson, tap: Tap, turn: number): Motion {
  if (!('flights' in tap)) {
    const journeys = tap.slide ? [planSlide(level as DialLevelJson, tap.slide, turn)] : [];
    return { milliseconds: journeys.length * SLIDE_MILLISECONDS, journeys, breaks: [] };
  }
  // When one twin is blocked, only that one flies up to its blocker.
  const flights = tap.flights.filter(({ end }) => tap.outcome === 'moved' || end === 'blocked');
  const journeys = flights.map((flight) => planFlight(level as FlightLevelJson, flight));
  const breaks = flights.flatMap((flight, i) =>
    breaksOf(level as FlightLevelJson, flight, journeys[i]),
  );
  const ends = [
    ...journeys.map(({ milliseconds }) => milliseconds),
    ...journeys.map(({ swallowed }) => (swallowed ? swallowed.at + swallowed.milliseconds : 0)),
    ...breaks.map(({ at }) => at + SHATTER_MILLISECONDS),
  ];
  return { milliseconds: Math.max(0, ...ends), journeys, breaks };
}

function planFlight({ arrows }: FlightLevelJson, flight: Flight): ArrowJourney {
  const { arrow, from, path, end } = flight;
  const { tail = [] } = arrows[arrow];
  const bodyLength = tail.length;
  const cells = path.length;
  const plan = (beyond: number, travel: number, pace: Pace, slowness = 1) => ({
    sprite: arrowSprite(arrows[arrow], arrow, from),
    end,
    pace,
    milliseconds: millisecondsFor(travel) * slowness,
    legs: [...bodyLegs(flight, tail), ...legsOf(flight, Math.ceil(beyond))],
    bodyLength,
    travel,
    stop: bodyLength + cells + beyond,
  });
  if (end === 'blocked') return plan(NUDGE.arrow, cells + NUDGE.arrow, 'rebound', 2.1);
  if (end === 'rested') return plan(0, cells, 'glide');
  const beyond = bodyLength + CELLS_PAST_THE_EDGE;
  if (end === 'left') return plan(beyond, cells + beyond, 'launch');
  const journey = plan(0, cells + bodyLength, 'launch');
  const milliseconds = end === 'pit' ? 420 : 140;
  return { ...journey, swallowed: { at: timeAfter(journey, cells), milliseconds } };
}

/** When an arrow that is being cleared has moved so many cells. */
const timeAfter = ({ milliseconds, travel }: ArrowJourney, cells: number) =>
  milliseconds * launchTimeAt(Math.min(1, cells / travel));

function breaksOf(
  { terrain }: FlightLevelJson,
  { path, end, used = [] }: Flight,
  journey: ArrowJourney,
) {
  if (end === 'blocked') return [];
  const lastEntered = new Map(path.map(({ at }, step) => [`${at}`, step + 1]));
  const breaking = (cell: Cell, cellsLater: number) => ({
    cell,
    sign: terrain[cell[1]][cell[0]],
    at: timeAfter(journey, (lastEntered.get(`${cell}`) ?? 0) + cellsLater),
  });
  // A one-use tile stands until the whole body has been over it for the last time.
  const tiles = used.map((cell) => breaking(cell, journey.bodyLength + 0.5));
  return end === 'broke' ? [...tiles, breaking(path[path.length - 1].at, 0)] : tiles;
}

function planSlide(
  level: DialLevelJson,
  { piece, heading, blocker }: Slide,
  turn: number,
): PieceJourney {
  const cells = blocker ? blocker.distance - 1 + NUDGE.piece : 2 * level.radius + 3;
  return {
    sprite: mapped(spriteOf(level, undefined, piece) as Sprite, (point) => turned(point, turn)),
    end: blocker ? 'blocked' : 'left',
    pace: blocker ? 'rebound' : 'launch',
    milliseconds: SLIDE_MILLISECONDS,
    by: shifted([0, 0], turned(hexCenter(HEX_STEPS[heading]), turn), cells),
  };
}
