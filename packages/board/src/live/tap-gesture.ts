import { boundsOf } from '../geometry/cells';
import { between, clamp, distance, type Point } from '../geometry/plane';
import { pieceAt, spritesOf } from '../geometry/sprites';
import type { Camera } from './camera';
import type { Press } from './double-tap';
import type { CheckedOptions } from './options';
import { type Gesture, SLOP_PIXELS } from './pointers';

/** What a player's pointer asks of the board. */
export interface PlayTarget {
  options(): CheckedOptions;
  select(piece: number | undefined): void;
  tap(press: Press): void;
}

/** A finger that goes further than this is swiping, even if it stays on one long piece or comes back. */
const SWIPE = { cells: 0.6, mostPixels: 24 };
/** A press is beside a piece within this many cells, plus pixels, of the centre of one of its cells. */
const BESIDE = { cells: 0.6, pixels: 14 };
/** Further than a piece is wide, in cells. */
const ALONG_CELLS = 1.2;
const FLICK_MILLISECONDS = 500;
/** As shares of a dial's radius: its hub, and the shortest swipes from the floor and from a piece. */
const DIAL = { hub: 0.3, swipe: 0.22, flick: 0.7 };

/** Press to select, release to fire, slide away to cancel, and swipe to turn a dial. */
export function tapGesture(camera: Camera, { options, select, tap }: PlayTarget): Gesture {
  // Not the event's target: a browser snaps a touch to a nearby button, which may be another's.
  const pieceUnder = (at: Point) => pieceAt(options().level, camera.toBoard(at), options().state);

  /** Between two pieces there is no telling which was meant, and a wrong guess costs a life. */
  function lonePieceBeside(at: Point): number | undefined {
    const point = camera.toBoard(at);
    const reach = BESIDE.cells + BESIDE.pixels / camera.cell;
    const near = spritesOf(options().level, options().state).filter(({ head, body }) =>
      [head, ...body.flat()].some((centre) => distance(centre, point) < reach),
    );
    return near.length === 1 ? near[0].piece : undefined;
  }

  return {
    dragPans: true,
    hover: (at) => select(at && (pieceUnder(at) ?? lonePieceBeside(at))),
    begin(from, event) {
      if (event.button !== 0) return undefined;
      const { level, onTurn } = options();
      const touched = pieceUnder(from);
      const piece = touched ?? lonePieceBeside(from);
      const reach = clamp(SWIPE.cells * camera.cell, SLOP_PIXELS, SWIPE.mostPixels);
      const radius = level.rules === 'dial' && onTurn ? boundsOf(level).width / 2 : 0;
      const start = camera.toBoard(from);
      let isSwipe = false;

      function held(at: Point): number | undefined {
        isSwipe ||= distance(from, at) > reach;
        // A still finger keeps its piece even if the board turns away beneath it.
        const isStill = distance(from, at) <= SLOP_PIXELS;
        return !isSwipe && (isStill || pieceUnder(at) === piece) ? piece : undefined;
      }

      /**
       * Sliding off a piece cancels a tap and must cost nothing, and a swipe along a piece is an
       * attempt to push it. So from a piece, only a long, quick flick across it turns the dial.
       */
      function mayTurn(to: Point, time: number): boolean {
        const cells = distance(from, to) / camera.cell;
        if (touched === undefined) return cells >= DIAL.swipe * radius;
        return (
          cells >= DIAL.flick * radius &&
          time - event.timeStamp <= FLICK_MILLISECONDS &&
          [ALONG_CELLS, -ALONG_CELLS].every(
            (ahead) => pieceUnder(between(from, to, ahead / cells)) !== touched,
          )
        );
      }

      select(piece);
      return {
        // Up or down the side of a dial is a turn. Through its hub, or off it, the page scrolls.
        stopsScrolling: Math.abs(start[0]) > DIAL.hub * radius && Math.hypot(...start) < radius,
        move: (at) => select(held(at)),
        cancel: () => select(undefined),
        end(to, time) {
          const tapped = held(to);
          select(undefined);
          if (tapped !== undefined) return tap({ piece: tapped, time, at: from });
          const turn = radius && mayTurn(to, time) && turnOf(start, camera.toBoard(to), radius);
          if (turn) options().onTurn?.(turn);
        },
      };
    },
  };
}

/** A dial follows the finger like a wheel. Through the hub, right is right and left is left. */
function turnOf([x, y]: Point, to: Point, radius: number): 'left' | 'right' | undefined {
  const [dx, dy] = [to[0] - x, to[1] - y];
  const leverage = (x * dy - y * dx) / Math.hypot(dx, dy);
  if (Math.abs(leverage) > DIAL.hub * radius) return leverage > 0 ? 'right' : 'left';
  if (Math.abs(dx) < Math.abs(dy)) return undefined;
  return dx > 0 ? 'right' : 'left';
}
