import { expect, test } from 'vitest';
import { count, duration, megabytes, percent, ratio, timing } from '../src/format';
import { growthExponent, mean, median, quantile, standardError } from '../src/measure/statistics';
import { summarize } from '../src/measure/time';

test('quantiles sort by value and interpolate, leaving the sample as it was', () => {
  const sample = Object.freeze([100, 9, 20, 1]);
  expect(median(sample)).toBe(14.5);
  expect([0, 0.25, 1].map((share) => quantile(sample, share))).toEqual([1, 7, 100]);
});

test('one slow sample moves neither the median nor the spread', () => {
  expect(timing(summarize([9, 10, 10, 11, 5000]))).toBe('10 ms ±5%');
});

test('a single sample claims no spread', () => {
  expect(timing(summarize([1500]))).toBe('1.5 s');
});

test('the growth exponent tells linear from quadratic', () => {
  const sizes = [10, 200, 3000];
  expect(growthExponent(sizes.map((n) => [n, 7 * n]))).toBeCloseTo(1);
  expect(growthExponent(sizes.map((n) => [n, (n * n) / 3]))).toBeCloseTo(2);
});

test('figures take the unit that suits them', () => {
  expect([2345, 12.34, 0.0456, 0.00007].map(duration)).toEqual([
    '2.35 s',
    '12.3 ms',
    '45.6 µs',
    '70 ns',
  ]);
  expect([count(1234567), ratio(41.26), megabytes(52_400_000)]).toEqual([
    '1,234,567',
    '41.3×',
    '52.4 MB',
  ]);
});

test('a figure of an empty sample is a dash', () => {
  expect([percent(mean([])), duration(median([]))]).toEqual(['–', '–']);
});

test('the standard error uses the sample variance', () => {
  expect(standardError([1, 3])).toBe(1);
});
