// The values in an analytics export. Each reader gives nothing for text that is not of its kind.

/** What spreadsheets and databases write where there is no value, such as `-` or `#DIV/0!`. */
export function isBlank(text: string): boolean {
  return /^([-–—]*|n\/?a|null|nan|none|\(not set\)|#[a-z/0]+[!?]?)$/i.test(text);
}

/** `83.5`, `83,5` or `8.35E+01`. */
function decimalOf(text: string): number | undefined {
  return /^(\d+|\d*[.,]\d+)(e[+-]?\d\d?)?$/i.test(text) ? +text.replace(',', '.') : undefined;
}

/** `3115`, `3115.0`, `3,115`, `3.115` or `3 115`. */
export function countOf(text: string): number | undefined {
  const isGrouped = /^[1-9]\d{0,2}([,.'’\s]\d{3})+$/.test(text);
  const value = decimalOf(isGrouped ? text.replace(/\D/g, '') : text);
  return Number.isInteger(value) ? value : undefined;
}

/** `96.83%`, or a bare number of which `whole` is all. */
export function shareOf(text: string, whole: number): number | undefined {
  const value = decimalOf(text.replace(/\s*%$/, ''));
  const all = text.endsWith('%') ? 100 : whole;
  return value !== undefined && value <= all ? value / all : undefined;
}

/** 100 for a column of percentages that lack their sign, and otherwise 1. */
export function wholeOf(texts: readonly string[]): number {
  return texts.some((text) => (decimalOf(text) ?? 0) > 1) ? 100 : 1;
}

/** `1:23.5`, `0:01:23`, `1m 23s`, or a bare number of `unit` seconds. */
export function secondsOf(text: string, unit = 1): number | undefined {
  // `1,234` is a thousand in one country and one in another, though never one millisecond.
  if (/^[1-9]\d{0,2},\d{3}$/.test(text) && unit >= 1) return undefined;
  const bare = (unit < 1 ? countOf(text) : undefined) ?? decimalOf(withoutThousands(text));
  if (bare !== undefined) return bare * unit;
  const clock = text
    // A spreadsheet that takes a duration for a time of day shows it as just after midnight.
    .replace(/^12(:\d\d:\d\d)\s*am$/i, '0$1')
    .replace(/^(?:(\d+)\s*m(?:in)?\s*)?([\d.,]+)\s*s(?:ec)?$/i, '0$1:$2');
  if (!/^(\d+:){1,2}\d+([.,]\d+)?$/.test(clock)) return undefined;
  const parts = clock.replace(',', '.').split(':');
  return parts.reduce((sum, part) => sum * 60 + Number(part), 0);
}

/** `1,234.5` and `1.234,5` have both signs, so the first must group the digits. */
const withoutThousands = (text: string) => text.replace(/^(\d{1,3})[,.\s](\d{3}[.,]\d+)$/, '$1$2');

const RESULTS = {
  won: /^(won|win|victory|success(ful)?|succeeded|completed?|clear(ed)?|pass(ed)?|solved)$/,
  notWon:
    /^(los[set]+|defeat|fail(ed|ure)?|gameover|time(d)?out|left|quit|exit|abandon(ed)?|gaveup|giveup|restart(ed)?|retry|skip(ped)?)$/,
  /** A log of events has a row for the start of each game, besides the row for its end. */
  started: /^(start(ed)?|begin)$/,
};

export type Result = keyof typeof RESULTS;

/** `won`, `Fail` or `level_complete`. */
export function resultOf(text: string): Result | undefined {
  const word = text.toLowerCase().replace(/^level|[\s_-]/g, '');
  return (Object.keys(RESULTS) as Result[]).find((result) => RESULTS[result].test(word));
}

export function truthOf(text: string): boolean | undefined {
  if (/^(1|true|yes|y)$/i.test(text)) return true;
  return /^(0|false|no|n)$/i.test(text) ? false : undefined;
}
