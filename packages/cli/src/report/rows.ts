import Papa from 'papaparse';
import { isEstimate, splitFigures } from '../pack/figures';
import type { Study } from '../plays/study';
import { printable } from '../terminal/printable';
import { cautionsOf, type Findings, spareMovesOf } from './findings';

/** Without it, Excel reads UTF-8 as the machine's own legacy encoding. */
const BYTE_ORDER_MARK = '\ufeff';

/**
 * What a spreadsheet would run as a formula or turn into something else: `=A1`, `1-2` and `Mar 3`
 * (dates), `007`, `1e5`, `TRUE`.
 */
const NOT_TEXT =
  /^\s*([-=+@'#$€£(.,\d＝＋－＠]|(true|false)\s*$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\s./-]*\d)/i;

/** It shows as it was written, and so still joins with the same id in another table. */
const PLAIN_NUMBER = /^(0|[1-9]\d{0,10})$/;

/** One object for each level, for `--json`. */
export function rowsOf({ entries, curves: [curve], study }: Findings) {
  const jumps = new Map(
    curve.jumps.map(({ index, from, to }) => [index, to > from ? 'up' : 'down']),
  );
  return entries.map((entry, index) => {
    const { level, place, solution, trap } = entry;
    return {
      id: level.id,
      name: level.name,
      number: entry.number,
      ...place,
      verdict: solution.verdict,
      losable: trap?.losable,
      losingMoves: trap?.losable ? trap.moves : undefined,
      duplicateOf: entry.original?.number,
      jump: jumps.get(index),
      warnings: cautionsOf(entry),
      ...splitFigures(entry.figures),
      moveLimit: entry.moveLimit,
      spareMoves: spareMovesOf(entry),
      target: entry.planned?.target,
      ...(study && playFieldsOf(study, index)),
    };
  });
}

const PLAY_FIELDS = [
  'plays',
  'seconds',
  'predictedSeconds',
  'games',
  'failRate',
  'predictedFailRate',
  'extrapolated',
] as const;

function playFieldsOf({ byLevel, areTotals, rankings }: Study, index: number) {
  const plays = byLevel[index];
  const [failRate, seconds] = ['failRate', 'seconds'].map((outcome) => {
    const ranking = rankings.find((each) => each.outcome === outcome);
    return { observed: ranking?.observed[index], predicted: ranking?.predictions?.[index] };
  });
  const predictions = [failRate, seconds].flatMap(({ predicted }) => predicted ?? []);
  return {
    plays: areTotals ? undefined : plays.filter((play) => play.seconds !== undefined).length,
    seconds: seconds.observed,
    predictedSeconds: seconds.predicted?.value,
    games: plays.reduce((sum, { games = 0 }) => sum + games, 0) || undefined,
    failRate: failRate.observed,
    predictedFailRate: failRate.predicted?.value,
    extrapolated:
      predictions.length > 0 ? predictions.some((each) => each.isExtrapolated) : undefined,
  };
}

/** The lines of a CSV file. An estimate has columns of its own, beside the exact measure's. */
export function csvOf(findings: Findings): string[] {
  const { entries, measures, study } = findings;
  const columns = measures.flatMap((name) => {
    const figures = entries.map((entry) => entry.figures[name]);
    const exact = {
      heading: name,
      cells: figures.map((each) => (isEstimate(each) ? undefined : each)),
    };
    const ends = (['mean', 'low', 'high'] as const).map((end) => ({
      heading: `${name} estimate${end === 'mean' ? '' : ` ${end}`}`,
      cells: figures.map((each) => (isEstimate(each) ? each[end] : undefined)),
    }));
    return figures.some(isEstimate) ? [exact, ...ends] : [exact];
  });
  const rows = rowsOf(findings);
  const hasLimits = rows.some(({ moveLimit }) => moveLimit !== undefined);
  const hasTargets = rows.some(({ target }) => target);
  const records = rows.map((row, i) => ({
    number: row.number,
    id: asText(row.id),
    name: asText(row.name),
    file: asText(row.file),
    line: row.line,
    verdict: row.verdict,
    losable: row.losable,
    duplicateOf: row.duplicateOf,
    jump: row.jump,
    warnings: row.warnings.join('; '),
    ...Object.fromEntries(columns.map(({ heading, cells }) => [heading, trimmed(cells[i])])),
    ...(hasLimits && { moveLimit: row.moveLimit, spareMoves: row.spareMoves }),
    ...(hasTargets && { 'target measure': row.target?.measure, target: row.target?.value }),
    ...(study && Object.fromEntries(PLAY_FIELDS.map((name) => [name, row[name]]))),
  }));
  // Where a semicolon parts cells, the rest of an unquoted name would start a cell of its own.
  const quotes = (cell: unknown) => typeof cell === 'string' && cell.includes(';');
  return (BYTE_ORDER_MARK + Papa.unparse(records, { newline: '\n', quotes })).split('\n');
}

function asText(text = ''): string {
  const line = printable(text);
  return NOT_TEXT.test(line) && !PLAIN_NUMBER.test(line) ? `'${line}` : line;
}

const trimmed = (value?: number) => value && Number(value.toPrecision(9));
