import { type Fields, isFields } from '@arrow-exodus/core/internal';
import { isPack, type Pack } from '../files/json-value';

/** How a sample file holds its levels, and how its text is laid out. */
export interface FileForm {
  /** One level alone, a list, `{"levels": […]}`, or one level after another. */
  readonly holder: 'level' | 'list' | 'pack' | 'lines';
  readonly pack?: Pack;
  readonly indent: string;
  /** Whether each arrow and each list of cells stays on one line of indented text. */
  readonly isDense: boolean;
  readonly lineEnd: string;
  /** The fields whose numbers always have a decimal point. Dart refuses to read `60` as a double. */
  readonly decimals: ReadonlySet<string>;
}

const NUMBER_FIELD = /"(\w+)"\s*:\s*-?\d+([.eE][\d.eE+-]+)?/g;

export function fileFormOf(text: string): FileForm {
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  const decimals = decimalFieldsIn(text);
  let json: unknown;
  try {
    json = JSON.parse(text.trim());
  } catch {
    return { holder: 'lines', indent: '', isDense: true, lineEnd, decimals };
  }
  const indent = /\n([ \t]+)\S/.exec(text)?.[1] ?? '';
  const isDense = /[[{][ \t]*[\d"]/.test(text);
  if (isPack(json)) return { holder: 'pack', pack: json, indent, isDense, lineEnd, decimals };
  return { holder: Array.isArray(json) ? 'list' : 'level', indent, isDense, lineEnd, decimals };
}

function decimalFieldsIn(text: string): Set<string> {
  const [decimal, whole] = [new Set<string>(), new Set<string>()];
  for (const [, name, fraction] of text.matchAll(NUMBER_FIELD))
    (fraction ? decimal : whole).add(name);
  return new Set([...decimal].filter((name) => !whole.has(name)));
}

export function printJson(json: unknown, { indent, isDense, lineEnd, decimals }: FileForm): string {
  const text =
    indent && isDense ? printDensely(json, indent, '') : JSON.stringify(json, null, indent);
  const withPoints = text.replace(NUMBER_FIELD, (field, name, fraction) =>
    decimals.has(name) && !fraction ? `${field}.0` : field,
  );
  return `${withPoints}\n`.replace(/\n/g, lineEnd);
}

/** Opens only the objects and lists that lead to a list of arrows, and that list itself. */
function printDensely(json: unknown, indent: string, margin: string, name = ''): string {
  const leadsToParts = (value: unknown): boolean =>
    Array.isArray(value)
      ? leadsToParts(value[0])
      : isFields(value) &&
        ['levels', 'arrows', 'pieces'].some((list) => Array.isArray(value[list]));
  const isOpen =
    leadsToParts(json) || (Array.isArray(json) && /^(arrows|pieces|terrain)$/.test(name));
  if (!isOpen) return JSON.stringify(json);
  const inner = margin + indent;
  const items = Object.entries(json as Fields)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => {
      const label = Array.isArray(json) ? '' : `${JSON.stringify(key)}: `;
      return inner + label + printDensely(value, indent, inner, key);
    });
  const [open, close] = Array.isArray(json) ? '[]' : '{}';
  return `${open}\n${items.join(',\n')}\n${margin}${close}`;
}
