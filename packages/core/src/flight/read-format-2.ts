import { isFields, isUsed, readCell } from '../fields';
import type { OwnFields } from '../known-fields';
import type { Cell } from '../level';
import { badType, mismatch, quote, type Report } from '../problem';
import { VARIANTS, type Variant } from '../variant';
import { type Layout, refuseCell, signOnBoard } from './layout';
import type { FlightLevelJson, Gate } from './level';
import { isKey } from './read-arrow';
import { describeSign } from './read-terrain';
import { FLOOR, tileOf } from './tiles';

// Each reader gives nothing for a field that is absent or says nothing.

function readList<T>(
  json: unknown,
  field: string,
  report: Report,
  readItem: (item: unknown, path: string) => T | undefined,
): readonly T[] | undefined {
  if (!isUsed(json)) return undefined;
  if (!Array.isArray(json)) return badType(field, 'a list', json, report);
  const items = Array.from(json, (item, i) => readItem(item, `${field}[${i}]`));
  return Object.freeze(items.filter((item) => item !== undefined));
}

export function readOneUse(
  json: unknown,
  { terrain, arrows }: FlightLevelJson,
  { mobileArrows }: Layout,
  report: Report,
): readonly Cell[] | undefined {
  const listed = new Set<string>();
  const cells = readList(json, 'oneUse', report, (item, path) => {
    const cell = readCell(item, path, report);
    const sign = cell && signOnBoard(terrain, cell, path, report);
    if (!sign) return undefined;
    if (tileOf(sign)?.usedUp !== 'listed') {
      const cause = `cell (${cell}) is ${describeSign(sign)}, not a mirror or deflector`;
      report('bad-one-use', path, cause, cell);
    } else if (listed.has(`${cell}`)) {
      report('bad-one-use', path, `cell (${cell}) is listed twice`, cell);
    }
    listed.add(`${cell}`);
    return cell;
  });
  if (cells && mobileArrows.length > 0) {
    const [first] = mobileArrows;
    const kind = arrows[first].steps ? 'stepper' : 'slider';
    const cause = `one-use tiles cannot share a level with a ${kind}, and arrows[${first}] is one`;
    report('forbidden-mix', 'oneUse', cause, arrows[first].at);
  }
  return cells;
}

export function readGates(
  json: unknown,
  terrain: readonly string[],
  { owner, holders }: Layout,
  own: OwnFields,
  report: Report,
): readonly Gate[] | undefined {
  const gateAt = new Map<number, string>();
  function place(at: Cell, path: string): void {
    const index = at[1] * terrain[0].length + at[0];
    const taker = owner[index] >= 0 ? `arrows[${owner[index]}]` : gateAt.get(index);
    if (terrain[at[1]]?.[at[0]] === FLOOR && !taker) gateAt.set(index, path);
    else refuseCell(terrain, at, `${taker}`, `${path}.at`, report);
  }

  return readList(json, 'gates', report, (item, path) => {
    if (!isFields(item)) return badType(path, 'a gate', item, report);
    own.metaOf(item, 'gate', `${path}.`, report);
    const at = readCell(item.at, `${path}.at`, report);
    if (at) place(at, path);
    const shuts = readSwitch(item.shuts, `${path}.shuts`, report);
    const { key } = item;
    if (!isKey(key)) {
      report('bad-key', `${path}.key`, mismatch('a label in text', key), at);
      return undefined;
    }
    if (!holders.has(key)) {
      report('keyless-gate', `${path}.key`, `no arrow has the key ${quote(key)}`, at);
    }
    return at && Object.freeze({ at, key, ...(shuts && { shuts }) });
  });
}

export function readVariant(json: unknown, own: OwnFields, report: Report): Variant | undefined {
  if (!isUsed(json)) return undefined;
  if (!isFields(json)) return badType('variant', 'an object', json, report);
  own.metaOf(json, 'variant', 'variant.', report);
  const chosen = VARIANTS.filter((name) => readSwitch(json[name], `variant.${name}`, report));
  if (chosen.length === 0) return undefined;
  return Object.freeze(Object.fromEntries(chosen.map((name) => [name, true])));
}

function readSwitch(json: unknown, path: string, report: Report): boolean {
  if (json !== true && isUsed(json)) {
    badType(path, 'true or false', json, report);
  }
  return json === true;
}
