import Papa from 'papaparse';
import { type Play, PlaysError } from './play';

const LEVEL_HEADINGS = ['id', 'levelid', 'level', 'name', 'levelname'];
const TIME_HEADINGS =
  /^(seconds|secs?|(solv(e|ing))?time(s|secs?|seconds)?|duration(s|secs?|seconds)?)$/;

/** A CSV of level and seconds: in that order, or in any columns under headings that say so. */
export function readTimes(text: string): Play[] {
  const table = withoutPreamble(text.split(/\r\n?|\n/)).join('\n');
  const delimiter =
    ['\t', ';'].find((sign) => /^ *[^ \n].*/m.exec(table)?.[0].includes(sign)) ?? ',';
  const { data, errors } = Papa.parse<string[]>(table, { delimiter });
  if (errors.length > 0)
    throw new PlaysError(`row ${(errors[0].row ?? 0) + 1}: ${errors[0].message}`);
  const rows = data
    .map((cells, index) => ({ cells: cells.map((cell) => cell.trim()), number: index + 1 }))
    .filter(({ cells }) => cells.some(Boolean));
  if (rows.length === 0) throw new PlaysError('there are no times here');

  const { level, time, isHeading } = columnsOf(rows[0].cells);
  const width = rows[0].cells.length;
  return rows.slice(isHeading ? 1 : 0).flatMap(({ cells, number }) => {
    // A level that nobody has timed yet.
    if (cells.length > time && cells[time] === '') return [];
    const seconds = secondsOf(cells[time] ?? '');
    // Files that were joined repeat their heading.
    if (seconds === undefined && isHeading && `${cells}` === `${rows[0].cells}`) return [];
    if (cells[level] && seconds !== undefined && !cells.slice(width).some(Boolean)) {
      return { level: cells[level], seconds };
    }
    const found = JSON.stringify(cells.join(delimiter).slice(0, 60));
    throw new PlaysError(`row ${number}: expected a level's id and its seconds, found ${found}`);
  });
}

/** Blanks a title, comments or `sep=` above the headings, so that rows keep their numbers. */
function withoutPreamble(lines: readonly string[]): readonly string[] {
  for (const [start, line] of lines.entries()) {
    const cells = line.split(/[\t;,]/).map((cell) => cell.replaceAll('"', '').trim());
    if (headedColumns(cells)) return lines.map((each, i) => (i < start ? '' : each));
    if (cells.slice(1).some((cell) => secondsOf(cell) !== undefined)) break;
  }
  return lines;
}

function headedColumns(cells: readonly string[]) {
  const words = cells.map((cell) => cell.toLowerCase().replace(/[^a-z]/g, ''));
  const time = words.findIndex((word) => TIME_HEADINGS.test(word));
  const level = LEVEL_HEADINGS.map((word) => words.indexOf(word)).find((index) => index >= 0);
  return time >= 0 && level !== undefined ? { level, time } : undefined;
}

function columnsOf(first: readonly string[]) {
  const headed = headedColumns(first);
  if (headed) return { ...headed, isHeading: true };
  if (first.filter(Boolean).length > 2) {
    throw new PlaysError('with more than two columns, head one of them "id" and one "seconds"');
  }
  return { level: 0, time: 1, isHeading: first.length > 1 && /^\D+$/.test(first[1]) };
}

/** `83.5`, `83,5`, `8.35E+01`, `1:23.5` or `0:01:23`. */
function secondsOf(text: string): number | undefined {
  // `1,234` is a thousand in one country and one in another.
  if (!/^(\d+:){0,2}\d+(\.\d+|,(\d\d?|\d{4,}))?(e[+-]?\d\d?)?$/i.test(text)) return undefined;
  const parts = text.replace(',', '.').split(':');
  return parts.reduce((sum, part) => sum * 60 + Number(part), 0);
}
