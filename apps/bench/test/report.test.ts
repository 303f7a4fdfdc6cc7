import { expect, test } from 'vitest';
import { htmlReport } from '../src/report/html';
import { scaleFor } from '../src/report/scale';
import { findingsText, verdictText } from '../src/report/terminal';
import { runSection } from '../src/run';

const findings = (blocks, title = 'Speed') => ({ id: title, title, blocks, milliseconds: 5 });
const page = (blocks, title) => htmlReport({ facts: {}, sections: [findings(blocks, title)] });
const target = (name, met) => ({ kind: 'target', name, goal: '40×', measured: '7×', met });

const charts = (text, values) => [
  {
    kind: 'bars',
    title: text,
    unit: text,
    categories: values.map(() => text),
    series: [1, 2].map(() => ({ name: text, values })),
  },
  {
    kind: 'plot',
    title: text,
    x: { label: text },
    y: { label: text, log: true },
    series: [1, 2].map(() => ({ name: text, points: values.map((value) => [value, value]) })),
  },
];

test('text stays text, wherever it is put', () => {
  const text = '"><script>&';
  const blocks = [
    { kind: 'text', text },
    { kind: 'table', title: text, columns: [text], rows: [[text]] },
    { kind: 'target', name: text, goal: text, measured: text, met: true },
    ...charts(text, [1, 2]),
  ];
  const source = htmlReport({
    facts: { [text]: text },
    sections: [{ ...findings(blocks, text), error: text }],
  });
  expect(source).not.toContain('<script');
  expect(source).toContain('&#34;&#62;&#60;script&#62;&#38;');
});

test('the page loads nothing', () => {
  expect(page(charts('Time', [1, 2]))).not.toMatch(/src=|url\(|<link|https?:/);
});

test.each([[[]], [[0]], [[3, 3]], [[Number.NaN, 0, 5, Number.POSITIVE_INFINITY]]])(
  'charts of %j have a place for every mark',
  (values) => expect(page(charts('Time', values))).not.toMatch(/NaN|Infinity|undefined/),
);

test('axes end on round numbers that hold the data', () => {
  expect(scaleFor([0.13, 0.58]).ticks).toEqual([0.1, 0.2, 0.3, 0.4, 0.5, 0.6]);
  const log = scaleFor([0.04, 70], true);
  expect(log.ticks).toEqual([0.01, 0.1, 1, 10, 100]);
  expect(log.place(1)).toBe(0.5);
});

test('a missed target is counted and named', () => {
  const blocks = [target('small', true), target('large', false)];
  expect(verdictText([findings(blocks)])).toBe(
    '1 of 2 targets met.\nMISSED  large: 7× (target: 40×)',
  );
  expect(page(blocks)).toContain('1 of 2 targets met');
});

test('a table lines up in the terminal', () => {
  const rows = [
    ['speed-13', 25],
    ['all', 1000],
  ];
  const text = findingsText(findings([{ kind: 'table', title: 'T', columns: ['Set', 'N'], rows }]));
  expect(text).toContain('Set          N\n──────────────\nspeed-13    25\nall       1000');
});

test('a section that throws is reported as failed', async () => {
  const run = () => Promise.reject(new Error('no levels'));
  const failed = await runSection({ id: 'speed', title: 'Speed', run }, {});
  expect(verdictText([failed])).toContain('FAILED  Speed: no levels');
});
