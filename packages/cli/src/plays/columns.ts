// Which column of an analytics export holds what. A flag settles it. Otherwise a column must have
// both a heading and values that fit, and where two fit equally well the maker is asked.
import { Option } from 'commander';
import { flagWord } from '../flags/measures';
import { fieldNames } from '../input/flags';
import { median } from '../pack/median';
import { countOf, resultOf, secondsOf, truthOf } from './cells';
import { PlaysError } from './play';

const ROLES = {
  level: "the level's id, name or number",
  time: 'the time that a win took',
  result: 'whether a game was won',
  failRate: 'the share of games that were not won',
  winRate: 'the share of games that were won',
  games: 'how many games there were',
  wins: 'how many were won',
  losses: 'how many were not won',
};

export type Role = keyof typeof ROLES;
export type ColumnFlags = { readonly [Name in Role as `${Name}Column`]?: string } & {
  /** The results that mean a win, in lower case. */
  readonly won?: readonly string[];
};
export type Columns = { readonly level: Column } & { readonly [Name in Role]?: Column };

export interface Column {
  /** From 0. */
  readonly index: number;
  readonly heading: string;
  /** The heading as `wordsOf` gives it. */
  readonly words: string;
  /** The cells below it that are not blank. */
  readonly values: readonly string[];
  readonly hasBlanks: boolean;
}

export const flagOf = (role: Role) => `--${flagWord(role)}-column`;

export function columnOptions(): Option[] {
  const columns = Object.entries(ROLES).map(
    ([role, holds]) => new Option(`${flagOf(role as Role)} <column>`, holds),
  );
  const won = new Option('--won <values>', 'the results that mean a win, as a,b; all others lose');
  won.argParser((text, earlier?: string[]) => fieldNames(text.toLowerCase(), earlier));
  return [...columns, won].map((option) =>
    option.helpGroup(
      'Columns of --plays, by heading, by number from 1, or "none" (default: found by heading):',
    ),
  );
}

/** `AVG winTime (s)` becomes `avg win time s`. */
export function wordsOf(heading: string): string {
  const spaced = heading.replace(/([a-z])([A-Z])/g, '$1 $2').replace(/%/g, ' percent ');
  return (spaced.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).join(' ');
}

const LEVEL = '(level|lvl?|stage|puzzle)';
const WIN =
  '(win(ning)?|won|success|complet(e|ed|ion)|clear(ed)?|pass(ed)?|solv(e|ed|ing)|victory)';
const LOSS = '(fail(ed|ure)?|los[set]|defeat)';
const UNIT = '(s|secs?|seconds|ms|msec|millis(econds)?|mins?|minutes)';
const TIME = `((play|solve|solving)?time|duration|elapsed|seconds|secs?|ms|minutes) ?${UNIT}?`;
const FILLER = `(avg|average|mean|median|${LEVEL}|game|play|in|to|taken|spent)`;
const RATE = '(rate|ratio|percent(age)?|pct)';
const COUNT = '(total|num|number of|n|count)';

/** A heading that has each of the `needed` patterns, and no other word but the `optional` ones. */
function headingOf(needed: readonly string[], ...optional: string[]): RegExp {
  const has = needed.map((pattern) => `(?=(.* )?${pattern}( |$))`).join('');
  return new RegExp(`^${has}((${[...needed, ...optional].join('|')})( |$))+$`);
}

/** For each role, the headings that it may have, the likeliest first. */
const HEADINGS: Record<Role, readonly RegExp[]> = {
  level: [`${LEVEL} ?id`, LEVEL, `${LEVEL} ?(name|number|num|no|index)`, 'id', 'name'].map(
    (pattern) => new RegExp(`^${pattern}$`),
  ),
  time: [
    headingOf([WIN, TIME], FILLER),
    headingOf([`(${TIME} ?)?(${UNIT}|duration|elapsed)`], FILLER, TIME),
    headingOf([TIME], FILLER, UNIT),
  ],
  result: [
    headingOf(['(result|outcome|status)'], FILLER),
    headingOf([`(${WIN}|${LOSS}|finished)`], FILLER, '(is|has|did)'),
  ],
  failRate: [headingOf([`${LOSS} ?${RATE}`], FILLER, RATE), headingOf([LOSS, RATE], FILLER)],
  winRate: [headingOf([`${WIN} ?${RATE}`], FILLER, RATE), headingOf([WIN, RATE], FILLER)],
  games: ['games', '(attempts|tries)', '(starts?|started)', 'plays', 'count'].map((word) =>
    headingOf([word], COUNT, LEVEL, 'event'),
  ),
  wins: [headingOf([`(${WIN}(e?s)?)`], COUNT, LEVEL, 'games')],
  losses: [headingOf([`(${LOSS}(e?s)?)`], COUNT, LEVEL, 'games')],
};

/** Headings of columns that plainly do not say how a game ended. */
const BESIDE_THE_RESULT = headingOf(
  [
    '(id|name|player|user|session|device|platform|os|country|language|version|date|day|week|difficulty|chapter|attempt)',
  ],
  LEVEL,
  '(app|number)',
);
/** A column with more different values than this is no list of results. */
const MOST_RESULTS = 8;

const OUTCOMES: readonly Role[] = ['result', 'failRate', 'winRate', 'wins', 'losses'];

const isNamedBy = (flag: string | undefined, heading: string) =>
  flag?.trim().toLowerCase() === heading.toLowerCase();

/** The roles that a heading may have. */
export function rolesOf(heading: string, flags: ColumnFlags): Role[] {
  const words = wordsOf(heading);
  return (Object.keys(ROLES) as Role[]).filter(
    (role) =>
      isNamedBy(flags[`${role}Column`], heading) ||
      HEADINGS[role].some((pattern) => pattern.test(words)),
  );
}

/** The seconds in one of a time column's bare numbers. */
export function unitOf({ words }: Column): number {
  if (/(\b|time|duration)(ms|msec|millis(econds)?)\b/.test(words)) return 0.001;
  return /\b(mins?|minutes)$/.test(words) ? 60 : 1;
}

/** Whether "yes" in a result column means a game that was lost. */
export const isAboutLosing = ({ words }: Column) => new RegExp(`\\b${LOSS}\\b`).test(words);

export function describeColumn({ heading, index }: Column): string {
  return heading ? `"${heading}" (column ${index + 1})` : `column ${index + 1}`;
}

/**
 * @param isKnown whether some text is the id or name of one of the pack's levels.
 * @throws {PlaysError} with all that the maker has to settle.
 */
export function findColumns(
  all: readonly Column[],
  flags: ColumnFlags,
  isKnown: (label: string) => boolean,
): Columns {
  const questions: string[] = [];
  const found: { [Name in Role]?: Column } = {};
  const isFlagged = (role: Role) => flags[`${role}Column`] !== undefined;
  for (const role of (Object.keys(ROLES) as Role[]).filter(isFlagged)) {
    found[role] = flaggedColumn(all, role, flags[`${role}Column`] as string);
  }
  const free = () =>
    all.filter((column) => column.values.length > 0 && !Object.values(found).includes(column));
  const headed = (role: Role) =>
    HEADINGS[role].map((pattern) => free().filter(({ words }) => pattern.test(words)));

  /** Takes a column from the first group that has any. Copies of a column count as one. */
  function choose(role: Role, groups: readonly Column[][]): Column | undefined {
    if (isFlagged(role)) return found[role];
    const group = groups.find(({ length }) => length > 0) ?? [];
    const distinct = new Map(group.map((column) => [contentOf(column, role), column]));
    const choices = [...distinct.values()];
    if (choices.length > 1) {
      const names = choices.map(describeColumn).join(' or ');
      const example = `${flagOf(role)} ${choices[0].index + 1}`;
      questions.push(`${names} may hold ${ROLES[role]}; say which, as in ${example}`);
    }
    found[role] = choices[0];
    return choices[0];
  }
  const fitting = (role: Role, fits: (column: Column) => boolean) =>
    headed(role).map((group) => group.filter(fits));
  const counts = (role: Role) =>
    fitting(role, ({ values }) => values.every((text) => countOf(text) !== undefined));

  // A column headed "id" may number the rows, and one headed "level" may say "easy" or "hard".
  const labels = headed('level');
  choose('level', [
    ...fitting('level', ({ values }) => values.some(isKnown)),
    ...fitting('level', ({ values }) => /\d/.test(values[0])),
    ...labels,
  ]);

  const { won } = flags;
  if (won) {
    const hasWin = ({ values }: Column) => values.some((text) => won.includes(text.toLowerCase()));
    const result = choose('result', [
      headed('result').flat().filter(hasWin),
      free().filter(hasWin),
    ]);
    if (!result || !hasWin(result)) throw new PlaysError(`--won: no result is "${won[0]}"`);
  } else if (!OUTCOMES.some((role) => found[role])) {
    const [named, yesOrNo] = headed('result');
    const isWorded = ({ values }: Column) =>
      values.filter((text) => resultOf(text)).length > values.length / 2;
    const yesOrNos = yesOrNo.filter(isYesOrNo);
    choose('failRate', headed('failRate')) ??
      choose('winRate', headed('winRate')) ??
      choose('result', [
        named.filter(isWorded),
        free().filter(isWorded),
        yesOrNos.filter((column) => !isAboutLosing(column)),
        yesOrNos,
        named,
      ]);
  }
  const hasShare = found.result ?? found.failRate ?? found.winRate;
  if (!hasShare) {
    choose('wins', counts('wins'));
    choose('losses', counts('losses'));
  }
  // Beside a result, "attempts" is one player's history, and only a count weighs the row.
  if (found.result) choose('games', counts('games').slice(-1));
  else if (hasShare ?? found.wins ?? found.losses) choose('games', counts('games'));
  if (!hasShare && !found.games && !found.wins !== !found.losses) {
    const lone = describeColumn((found.wins ?? found.losses) as Column);
    const none = `${flagOf(found.wins ? 'wins' : 'losses')} none`;
    questions.push(`${lone} counts games, but of how many? Add ${flagOf('games')}, or ${none}`);
  }

  // A table of just a level and its seconds needs no headings. An unknown one may mean anything.
  const isPair = all.filter(({ values }) => values.length > 0).length <= 2;
  if (isPair && !isFlagged('level')) found.level ??= free()[0];
  const times = fitting('time', (column) => !column.values.some(isTimestamp));
  const time = choose('time', [
    ...times.map((group) => group.filter(isBelievable)),
    ...times,
    isPair ? free().filter(({ heading }) => !heading) : [],
  ]);
  if (time && !isFlagged('time') && !isBelievable(time)) {
    questions.push(
      `${describeColumn(time)} has values such as "${time.values[0]}", which look like no game's ` +
        `length in seconds. If they are, add ${flagOf('time')} ${time.index + 1}. If they are ` +
        `milliseconds or minutes, end the heading with (ms) or (min). Otherwise add ${flagOf('time')} none`,
    );
  }

  const hasOutcome = OUTCOMES.some((role) => found[role]);
  if (time && !hasOutcome && !isFlagged('result')) {
    const doubtful = free().filter(mayHoldResults);
    if (doubtful.length > 0) questions.push(askAboutResults(doubtful));
  }
  const { result } = found;
  if (result?.hasBlanks && countDistinct(result) === 1 && !won && !isFlagged('result')) {
    questions.push(
      `${describeColumn(result)} is either "${result.values[0]}" or blank. If a blank is a game that ` +
        `was not won, add --won ${result.values[0]}. To skip such rows, add ${flagOf('result')} ${result.index + 1}`,
    );
  }

  const headings = all.filter(({ heading }) => heading).map(describeColumn);
  const offer = headings.length > 0 ? `. The columns are ${headings.join(', ')}` : '';
  const missing = [
    !found.level && `the level (${flagOf('level')})`,
    !time &&
      !hasOutcome &&
      `how players did (${(['failRate', 'winRate', 'result', 'time'] as const).map(flagOf).join(', ')})`,
  ].filter(Boolean);
  if (missing.length > 0) questions.push(`say which column holds ${missing.join(' and ')}${offer}`);
  if (questions.length > 0) throw new PlaysError(questions.join('.\nAlso, '));
  return found as Columns;
}

/** A few words in any language, or small numbers such as stars, may be all that marks a loss. */
function mayHoldResults(column: Column): boolean {
  const kinds = countDistinct(column) + Number(column.hasBlanks);
  if (kinds < 2 || kinds > MOST_RESULTS || BESIDE_THE_RESULT.test(column.words)) return false;
  return column.values.every((text) => /^-?\d$|^\D|^\d \D/.test(text));
}

function askAboutResults(columns: readonly Column[]): string {
  // A game's end is most often written in words.
  const isWorded = ({ values }: Column) => Number(/^\D/.test(values[0]));
  const likeliest = columns.toSorted(
    (a, b) => isWorded(b) - isWorded(a) || countDistinct(a) - countDistinct(b),
  );
  const flag = flagOf('result');
  const guesses = likeliest.slice(0, 3).map((column) => {
    const values = [...new Set(column.values)].map((text) => JSON.stringify(text.slice(0, 20)));
    const isPlain = isYesOrNo(column) && values.length > 1;
    const won = isPlain
      ? ''
      : ` and name the winning values in --won (it has ${values.join(', ')})`;
    return `\n- If ${describeColumn(column)} says so, add ${flag} ${column.index + 1}${won}.`;
  });
  return `it is not clear which games were won.${guesses.join('')}\n- If every row is a win, add ${flag} none`;
}

function flaggedColumn(all: readonly Column[], role: Role, flag: string): Column | undefined {
  const named = all.filter(({ heading }) => isNamedBy(flag, heading));
  if (new Set(named.map((column) => contentOf(column, role))).size > 1) {
    const numbers = named.map(({ index }) => index + 1).join(' and ');
    throw new PlaysError(`columns ${numbers} are headed "${flag}"; give ${flagOf(role)} a number`);
  }
  const column = named[0] ?? all[Number(flag) - 1];
  if (column || flag === 'none') return column;
  const known = all.map(describeColumn).join(', ');
  throw new PlaysError(`${flagOf(role)}: there is no column "${flag}". The columns are ${known}`);
}

function contentOf(column: Column, role: Role): string {
  const { values } = column;
  return `${role === 'time' ? values.map((text) => secondsOf(text, unitOf(column))) : values}`;
}

const isYesOrNo = ({ values }: Column) => values.every((text) => truthOf(text) !== undefined);

const countDistinct = ({ values }: Column) => new Set(values).size;

/** A date, or a time of day with AM or PM. */
function isTimestamp(text: string): boolean {
  return /\d[-/.]\d+[-/.]\d|\d\s*[ap]m\b/i.test(text) && secondsOf(text) === undefined;
}

const HOUR = 3600;

/** Of `14:03`, minutes and seconds cannot be told from hours and minutes, once people are awake. */
const WAKING_HOUR = 6;

/**
 * Times of day, Unix times and milliseconds all read as games of over an hour, and a spreadsheet's
 * fractions of a day as games of under a second.
 */
function isBelievable(column: Column): boolean {
  const { words, values } = column;
  const namesUnit = new RegExp(`(\\b|time|duration)${UNIT}$`).test(words);
  const usual = median(values.flatMap((text) => secondsOf(text, unitOf(column)) ?? []));
  // A column with no time in it at all is refused by its first row.
  if (namesUnit || Number.isNaN(usual)) return true;
  const mayBeClock =
    !/duration|elapsed|avg|average|mean|median/.test(words) &&
    values.every((text) => /^([01]?\d|2[0-3]):\d\d$/.test(text));
  return usual >= 1 && usual < (mayBeClock ? WAKING_HOUR * 60 : HOUR);
}
