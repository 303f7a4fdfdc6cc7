import { codedError, notOfLevel } from '../errors';
import { arrayOf, checkOptions, integerFrom, oneOf } from '../options';
import type { Flight } from './flight';
import { FlightTracer } from './flight-tracer';
import type { Layout } from './layout';
import {
  DIRECTIONS,
  type Direction,
  type FlightLevel,
  type FlightLevelJson,
  type Gate,
} from './level';
import { type FlightState, initialFlightState, isFlightStateOf } from './state';

/** Settings for `routeOf`. */
export interface RouteOptions {
  /** Gives the terrain and the arrows' places. Default: the start of the level. */
  readonly state?: FlightState;
  /** The heading to leave on, such as another of a spinner's. Default: the one that it has. */
  readonly dir?: Direction;
  /** The arrows that stay, to block it and to keep their gates closed. Default: none. */
  readonly among?: readonly number[];
}

/** Traces flights once all but a few arrows have left, with no shutter falling for it. */
export class RouteTracer extends FlightTracer {
  readonly #among: ReadonlySet<number>;

  constructor(
    level: FlightLevelJson,
    state: FlightState,
    among: Iterable<number>,
    layout?: Layout,
  ) {
    super(level, state, layout);
    this.#among = new Set(among);
  }

  protected override blocks(other: number, arrow: number): boolean {
    const stays = other === arrow ? this.isOneTap(arrow) : this.#among.has(other);
    return stays && super.blocks(other, arrow);
  }

  protected override isClosedTo(gate: Gate, arrow: number): boolean {
    const { key, shuts } = gate;
    if (shuts) return super.isClosedTo(gate, arrow);
    const staying = [arrow, this.layout.partner[arrow], ...this.#among];
    return staying.some((each) => this.state.arrows[each] && this.level.arrows[each].key === key);
  }

  protected override isOneTap(arrow: number): boolean {
    const { steps, slide } = this.level.arrows[arrow];
    return !steps && !slide;
  }
}

/**
 * Where an arrow is headed once the others are out of its way: its whole route, for a stepper or
 * slider over all its moves. Locks play no part. To see what one tap would do now, use `tap`.
 *
 * @throws {RangeError} if the arrow is not on the board.
 */
export function routeOf(level: FlightLevel, arrow: number, options?: RouteOptions): Flight {
  const {
    state = initialFlightState(level),
    among = [],
    dir,
  } = checkOptions(options, {
    state: (value) => {
      if (!isFlightStateOf(level, value)) throw notOfLevel();
    },
    dir: oneOf(DIRECTIONS),
    among: arrayOf(integerFrom(0)),
  });
  const pose = state.arrows[arrow];
  if (!pose) throw codedError('no-such-move', `arrow ${arrow} is not on the board`);
  const from = { at: pose.at, dir: dir ?? pose.dir };
  return new RouteTracer(level, state, among).flightOf(arrow, from);
}
