// Integral control. Carving is random, so it cannot be told to make a board of 14 decoys; it can only
// be pushed towards more or fewer. After each board, every setting moves a little in the direction
// that would have brought that board nearer to its bands.

import type { Band } from '../requirements/bands';
import type { CarvingParameters } from './carving/carve';
import type { DenseRequest } from './request';

/** The measures of one candidate. The sampled ones are there only if they have a band. */
export interface Readings {
  readonly covered: number;
  readonly arrows: number;
  /** The fewest moves that win, or the number of arrows where nothing depends on it. */
  readonly moves: number;
  readonly waves: number;
  readonly freeAtStart: number;
  readonly searchEffort?: number;
  readonly decoys?: number;
}

const LENGTH_STEP = 1.15;
/** Shorter arrows than this share of the usual would allow more waves, but on a board of dominoes. */
const SHORTEST_SHARE = 0.35;
const WAVE_DELAY_STEP = 0.25;
const BLANK_SHARE_STEP = 0.15;
/** One board is a noisy reading, so a controller goes only part of the way that it suggests. */
const FULL_GAIN = 0.7;
/** A larger board answers sharply and with little noise, so its gain may fall. */
const CELLS_AT_FULL_GAIN = 2000;
const CELLS_AT_FULL_PACE = 3000;

const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));

/** Where to aim so as to land in a band: its middle, or a little inside its one end. */
function aimIn({ min, max }: Band, found: number): number {
  if (min !== undefined && max !== undefined && Number.isFinite(max)) return (min + max) / 2;
  return clamp(found, (min ?? 0) * 1.15, (max ?? Number.POSITIVE_INFINITY) * 0.85);
}

/** The whole number in a band that is nearest to a value. */
function countIn({ min = 1, max = Number.POSITIVE_INFINITY }: Band, value: number): number {
  return clamp(Math.round(value), Math.max(1, Math.ceil(min)), Math.floor(max));
}

/** Steers one sampled measure. Its output runs from -2 for the least to 2 for the most. */
class Controller {
  output = 0;
  /** By how much the last board fell short of the aim, from -1 to 1. */
  error = 0;
  #gain = FULL_GAIN;
  readonly #leastGain: number;
  readonly #outerPace: number;

  /** `outerPace` slows the output as it moves out beyond -1 or 1, where it costs the look. */
  constructor(leastGain: number, outerPace: number) {
    this.#leastGain = leastGain;
    this.#outerPace = outerPace;
  }

  update(band: Band | undefined, found: number | undefined): void {
    if (!band || found === undefined) return;
    const aim = aimIn(band, found);
    const error = aim === found ? 0 : (aim - found) / (aim + found);
    const hasOvershot = error * this.error < 0;
    this.#gain = clamp(this.#gain * (hasOvershot ? 0.5 : 1.3), this.#leastGain, FULL_GAIN);
    this.error = error;
    const step = this.#gain * error;
    const quick = clamp(this.output + step, Math.min(-1, this.output), Math.max(1, this.output));
    this.output = clamp(quick + (this.output + step - quick) * this.#outerPace, -2, 2);
  }

  /** The part of the output that the choice of lanes delivers. That costs the look nothing. */
  get bias(): number {
    return clamp(this.output, -1, 1);
  }

  /** The rest of it has to come from shorter arrows or, below 0, from longer ones. */
  get lengthFactor(): number {
    const rest = this.output - this.bias;
    return rest > 0 ? 1 - (1 - SHORTEST_SHARE) * rest : 1 - 3 * rest;
  }
}

/** Chooses the carving parameters for each board from the readings of the boards before it. */
export class Steering {
  readonly #request: DenseRequest;
  /** The mean length to try for that looks right on a board of this size. */
  readonly #usualLength: number;
  readonly #effort: Controller;
  readonly #decoys: Controller;
  #length: number;
  #waves: number | undefined;
  #freeAtStart: number | undefined;
  #waveDelay = 0;
  #blankShare = 0;

  constructor(request: DenseRequest) {
    const { shape, cells, minLength, maxLength, requirements } = request;
    const { waves, freeAtStart, arrows = request.moves } = requirements;
    const side = Math.sqrt(shape.area);
    const usual = clamp(Math.min(3 + side / 2.2, 9 + side / 6), minLength * 1.3, maxLength);
    const exact = (band?: Band) => (band?.min === band?.max ? band?.min : undefined);
    const leastGain = FULL_GAIN * Math.min(1, CELLS_AT_FULL_GAIN / shape.area);
    this.#effort = new Controller(leastGain, 1);
    // Decoys vary so much between small boards that luck often does what shorter arrows would.
    this.#decoys = new Controller(leastGain / 2, Math.min(1, shape.area / CELLS_AT_FULL_PACE));
    this.#request = request;
    this.#usualLength = usual;
    // Each wave needs an arrow of its own.
    const forWaves = clamp(cells / (waves?.min || 1), usual * SHORTEST_SHARE, usual);
    this.#length = arrows ? cells / aimIn(arrows, cells / usual) : forWaves;
    this.#waves = exact(waves);
    this.#freeAtStart = exact(freeAtStart);
  }

  get parameters(): CarvingParameters {
    const { requirements, isStyleFixed } = this.#request;
    const length = this.#length * this.#effort.lengthFactor * this.#decoys.lengthFactor;
    // A panel design has room for neither very short arrows nor very long ones.
    const ratio = length / this.#usualLength;
    const blankShare = Math.max(this.#blankShare, (0.9 - ratio) / 0.5, (ratio - 2.5) / 1.5);
    // It falls from 1 to 0 as the last resort for a large board that should be very easy.
    const slack = this.#decoys.output + 2;
    return {
      length,
      blankShare: isStyleFixed ? 0 : blankShare,
      // Where few arrows are free, a player looks at more blocked ones, so chains add decoys too.
      chaining: (requirements.searchEffort ? this.#effort : this.#decoys).bias,
      decoyBias: this.#decoys.bias,
      mostDecoys: slack < 1 ? 2 * slack * slack * slack : Number.POSITIVE_INFINITY,
      waves: this.#waves,
      waveDelay: this.#waveDelay,
      freeAtStart: this.#freeAtStart,
    };
  }

  update(readings: Readings): void {
    const { shape, requirements, moves, leastCells, maxLength } = this.#request;
    const { waves, freeAtStart, arrows } = requirements;
    this.#effort.update(requirements.searchEffort, readings.searchEffort);
    this.#decoys.update(requirements.decoys, readings.decoys);

    const isUnderfilled = readings.covered < leastCells;
    if (isUnderfilled) this.#blankShare += BLANK_SHARE_STEP;
    const lacksWaves = readings.waves < (this.#waves ?? 0);
    const ranOutOfWaves = waves !== undefined && !lacksWaves && isUnderfilled;
    const delay = WAVE_DELAY_STEP * (Number(ranOutOfWaves) - Number(lacksWaves));
    this.#waveDelay = clamp(this.#waveDelay + delay, -1, 1);
    const error = this.#effort.error + this.#decoys.error;
    this.#waves = waves && countIn(waves, readings.waves * (1 + error));
    this.#freeAtStart = freeAtStart && countIn(freeAtStart, readings.freeAtStart);

    // More waves and more free arrows both need more arrows, and so shorter ones.
    let count = readings.arrows;
    if (lacksWaves || readings.freeAtStart < (freeAtStart?.min ?? 0)) count *= LENGTH_STEP;
    if (ranOutOfWaves || readings.freeAtStart > (freeAtStart?.max ?? count)) count /= LENGTH_STEP;
    // Steppers take more moves than one, and twins share theirs.
    const extraMoves = readings.moves - readings.arrows;
    if (moves) count = Math.max(1, countIn(moves, count + extraMoves) - extraMoves);
    if (arrows) count = countIn(arrows, count);
    const shortest = arrows || moves ? 1 : this.#usualLength * SHORTEST_SHARE;
    const longest = Math.min(shape.area, 2 * maxLength);
    this.#length = clamp((this.#length * readings.arrows) / count, shortest, longest);
  }
}
