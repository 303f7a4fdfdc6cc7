import type { Timing } from './measure/time';

const MISSING = '–';

const threeDigits = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
const whole = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });

/** A figure of an empty sample is NaN, and is shown as a dash. */
const figure = (value: number, text: string) => (Number.isFinite(value) ? text : MISSING);

export const count = (value: number) => figure(value, whole.format(value));

export const decimal = (value: number, digits = 2) => figure(value, value.toFixed(digits));

export const percent = (share: number, digits = 0) =>
  figure(share, `${(share * 100).toFixed(digits)}%`);

export const ratio = (value: number) => figure(value, `${threeDigits.format(value)}×`);

export const megabytes = (bytes: number) => figure(bytes, `${threeDigits.format(bytes / 1e6)} MB`);

export function duration(milliseconds: number): string {
  const inUnit = (size: number, unit: string) =>
    figure(milliseconds, `${threeDigits.format(milliseconds / size)} ${unit}`);
  if (milliseconds >= 1000) return inUnit(1000, 's');
  if (milliseconds >= 1) return inUnit(1, 'ms');
  return milliseconds >= 1e-3 ? inUnit(1e-3, 'µs') : inUnit(1e-6, 'ns');
}

/** The median, and half the distance between the quartiles as a share of it. */
export function timing({ median, low, high, samples }: Timing): string {
  if (samples < 2) return duration(median);
  return `${duration(median)} ±${percent((high - low) / 2 / median)}`;
}
