// A table of plays as analytics export it: a row for each game, or a row of totals for each level.
import Papa from 'papaparse';
import { countOf, isBlank, resultOf, secondsOf, shareOf, truthOf, wholeOf } from './cells';
import {
  type Column,
  type ColumnFlags,
  type Columns,
  describeColumn,
  findColumns,
  flagOf,
  isAboutLosing,
  type Role,
  rolesOf,
  unitOf,
  wordsOf,
} from './columns';
import { type Play, type Plays, PlaysError } from './play';

interface Row {
  /** From 1, as a spreadsheet shows it. */
  readonly number: number;
  readonly cells: readonly string[];
}

/** A comma comes last, because a table with another delimiter may have decimal commas. */
const DELIMITERS = ['\t', ';', '|', ','];
/** The delimiter and the headings are looked for in this many rows. */
const FIRST_ROWS = 100;
const SUMMARY_ROW = /^((grand |sub)?totals?|sum|average|avg|mean|median|overall|all( levels)?):?$/i;

const EXPECTED: Record<Role, string> = {
  level: "a level's id, name or number",
  time: 'a time, such as 83.5 or 1:23',
  result: 'a result, such as won, lost or left',
  failRate: 'a rate from 0 to 100%',
  winRate: 'a rate from 0 to 100%',
  games: 'a whole number',
  wins: 'a whole number',
  losses: 'a whole number',
};

/** @throws {PlaysError} */
export function readTable(
  text: string,
  flags: ColumnFlags,
  isKnown: (label: string) => boolean,
): Plays {
  const { headings, rows } = splitHeadings(rowsOf(text), flags, isKnown);
  if (rows.length === 0) throw new PlaysError('there are no plays here');
  const width = (headings ?? rows[0].cells).length;
  const overlong = rows.find(({ cells }) => cells.slice(width).some(Boolean));
  if (overlong) {
    const cause = 'it has more cells than the first row; put quotes round a value with a comma';
    throw new PlaysError(`row ${overlong.number}: ${cause}`);
  }
  const all = Array.from({ length: width }, (_, index): Column => {
    const heading = headings?.[index] ?? '';
    const values = rows.map(({ cells }) => cells[index] ?? '').filter((cell) => !isBlank(cell));
    return {
      index,
      heading,
      words: wordsOf(heading),
      values,
      hasBlanks: values.length < rows.length,
    };
  });
  const columns = findColumns(all, flags, isKnown);
  const { result, games, failRate, winRate, wins, losses } = columns;
  const areTotals = Boolean(result ? games : (failRate ?? winRate ?? wins ?? losses));
  const playIn = playReader(columns, areTotals, flags);
  const plays = rows.flatMap((row) => playIn(row) ?? []);
  if (areTotals && !games && !wins) checkOneRowEach(plays);
  const used = Object.values(columns).flatMap((column) => (column ? describeColumn(column) : []));
  return { plays, areTotals, source: headings && `Read ${used.join(', ')}.` };
}

function rowsOf(text: string): Row[] {
  // Joined files may mix their line endings, and the parser takes one kind.
  const table = text.replace(/\r\n?/g, '\n');
  // Papa's own guess is misled by a title above the table and by decimal commas.
  const splits = DELIMITERS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(table, { delimiter, preview: FIRST_ROWS });
    return data.filter(({ length }) => length > 1).length;
  });
  const delimiter = DELIMITERS[splits.indexOf(Math.max(...splits))];
  const { data, errors } = Papa.parse<string[]>(table, { delimiter });
  const [error] = errors;
  if (error) throw new PlaysError(`row ${(error.row ?? 0) + 1}: ${error.message}`);
  return data
    .map((cells, index) => ({ number: index + 1, cells: cells.map((cell) => cell.trim()) }))
    .filter(({ cells }) => cells.some(Boolean));
}

/** Leaves out a title above the headings, their repeats in joined files, and rows of sums. */
function splitHeadings(
  rows: readonly Row[],
  flags: ColumnFlags,
  isKnown: (label: string) => boolean,
) {
  const hasFigure = ({ cells }: Row) =>
    cells.slice(1).some((cell) => (secondsOf(cell) ?? shareOf(cell, 100)) !== undefined);
  const isHeadings = (row: Row) =>
    !hasFigure(row) && new Set(row.cells.flatMap((cell) => rolesOf(cell, flags))).size > 1;
  const isPlay = (row: Row) =>
    hasFigure(row) && (isKnown(row.cells[0]) || /^\d+$/.test(row.cells[0]));
  const first = rows.slice(0, FIRST_ROWS).find((row) => isHeadings(row) || isPlay(row));
  // Headings that say nothing known are taken to be just above the first figures.
  const known = first && isHeadings(first) ? rows.indexOf(first) : -1;
  const start = known >= 0 ? known : rows.findIndex(hasFigure) - 1;
  const headings = rows[start]?.cells.length > 1 ? rows[start].cells : undefined;
  const isData = ({ cells }: Row) =>
    `${cells}` !== `${headings}` && !SUMMARY_ROW.test(cells.find(Boolean) ?? '');
  return { headings, rows: rows.slice(Math.max(0, start + 1)).filter(isData) };
}

function playReader(
  columns: Columns,
  areTotals: boolean,
  { won }: ColumnFlags,
): (row: Row) => Play | undefined {
  const rate = columns.failRate ?? columns.winRate;
  const whole = wholeOf(rate?.values ?? []);
  const unit = columns.time && unitOf(columns.time);
  const yesMeansWon = columns.result && !isAboutLosing(columns.result);
  const resultIn = (text: string) => {
    if (won?.includes(text.toLowerCase())) return 'won';
    if (won) return resultOf(text) === 'started' ? 'started' : 'notWon';
    const truth = truthOf(text);
    if (truth === undefined) return resultOf(text);
    return truth === yesMeansWon ? 'won' : 'notWon';
  };

  return ({ number, cells }) => {
    function read<Value>(role: Role, parse: (text: string) => Value | undefined) {
      const column = columns[role];
      const text = (column && cells[column.index]) ?? '';
      if (!column || isBlank(text)) return undefined;
      return parse(text) ?? refuse(role, text);
    }
    function refuse(role: Role, text: string): never {
      const remedy =
        role === 'result' ? ' To use your own words, name the winning ones in --won.' : '';
      throw new PlaysError(
        `row ${number}: expected ${EXPECTED[role]} in ${describeColumn(columns[role] as Column)}, ` +
          `found ${JSON.stringify(text.slice(0, 60))}.${remedy} If that is the wrong column, use ${flagOf(role)}`,
      );
    }

    const result = read('result', resultIn) ?? (won && 'notWon');
    if (columns.result && (result === undefined || result === 'started')) return undefined;
    const time = result === 'notWon' ? undefined : read('time', (text) => secondsOf(text, unit));
    const [wins, losses] = [read('wins', countOf), read('losses', countOf)];
    const single = result && !columns.games ? 1 : undefined;
    const games =
      read('games', countOf) ??
      (wins !== undefined && losses !== undefined ? wins + losses : single);
    if (games === 0) return undefined;
    if (games && (wins ?? losses ?? 0) > games) {
      throw new PlaysError(`row ${number}: it has more wins or losses than games`);
    }
    const perGame = (count?: number) => (games && count !== undefined ? count / games : undefined);
    const share = (text: string) => shareOf(text, whole);
    const winRate = result ? Number(result === 'won') : (read('winRate', share) ?? perGame(wins));
    const failRate =
      read('failRate', share) ?? (winRate === undefined ? perGame(losses) : 1 - winRate);
    // Totals give a level that nobody has won a mean time all the same.
    const seconds = areTotals && (time === 0 || failRate === 1) ? undefined : time;
    if (seconds === undefined && failRate === undefined) return undefined;
    const level = read('level', String);
    // A row of totals with no level is the sum of the others.
    if (level === undefined) return areTotals ? undefined : refuse('level', '');
    return { level, seconds, failRate, games };
  };
}

/** Rates cannot be added up without the games behind each, and the rows may not be of one level. */
function checkOneRowEach(plays: readonly Play[]): void {
  const rates = new Map<string, number>();
  for (const { level, failRate } of plays) {
    if (failRate === undefined) continue;
    if ((rates.get(level) ?? failRate) !== failRate) {
      throw new PlaysError(
        `level "${level}" has several rows with different rates. To add them up, name the ` +
          `column that counts their games with ${flagOf('games')}`,
      );
    }
    rates.set(level, failRate);
  }
}
