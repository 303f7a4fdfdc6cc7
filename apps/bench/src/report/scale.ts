/** Maps the values on one axis to 0–1. */
export interface Scale {
  /** Round values, from one end of the axis to the other. */
  readonly ticks: readonly number[];
  place(value: number): number;
}

const MOST_INTERVALS = 6;

/** Whether a value has a place on such an axis. */
export function isPlottable(value: number, log = false): boolean {
  return Number.isFinite(value) && (!log || value > 0);
}

/** A scale that holds all the plottable `values`. */
export function scaleFor(values: readonly number[], log = false): Scale {
  const usable = values.filter((value) => isPlottable(value, log));
  if (usable.length === 0) usable.push(1);
  const [least, most] = [Math.min(...usable), Math.max(...usable)];
  const ticks = log ? decadeTicks(least, most) : evenTicks(least, most);
  const stretch = log ? Math.log10 : (value: number) => value;
  const [from, to] = [stretch(ticks[0]), stretch(ticks[ticks.length - 1])];
  return { ticks, place: (value) => (stretch(value) - from) / (to - from) };
}

function decadeTicks(least: number, most: number): number[] {
  const first = Math.floor(Math.log10(least));
  const last = Math.max(first + 1, Math.ceil(Math.log10(most)));
  return multiples(first, last, 1).map((power) => Number(`1e${power}`));
}

function evenTicks(least: number, most: number): number[] {
  const rough = (most - least || Math.abs(most) || 1) / MOST_INTERVALS;
  const decade = 10 ** Math.floor(Math.log10(rough));
  const step = decade * ([1, 2, 5].find((factor) => decade * factor >= rough) ?? 10);
  const first = Math.floor(least / step);
  return multiples(first, Math.max(first + 1, Math.ceil(most / step)), step);
}

function multiples(first: number, last: number, step: number): number[] {
  const tidy = (value: number) => Number(value.toPrecision(12));
  return Array.from({ length: last - first + 1 }, (_, i) => tidy((first + i) * step));
}
