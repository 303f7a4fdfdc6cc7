import { CodecError } from './error';
import { excerpt, shortened } from './grid/quoting';

const SPACE = /[ \t\r\n]*/y;
const LITERAL = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;
const EXCERPT_LENGTH = 20;

/** `JSON.parse`, whose error has the same words and place on every engine. */
export function parseJson(text: string, line = 1, column = 1): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const { at, expected } = findFault(text);
    const before = text.slice(0, at).split('\n');
    const found = text.slice(at, at + EXCERPT_LENGTH).split('\n')[0];
    const place = {
      line: line + before.length - 1,
      column: (before.at(-1) as string).length + (before.length > 1 ? 1 : column),
      found: shortened(found),
    };
    const what = found ? excerpt(found) : `the end of the ${at < text.length ? 'line' : 'text'}`;
    const cause = `expected ${expected} in column ${place.column}, found ${what}`;
    throw new CodecError('bad-json', `this is not valid JSON: ${cause}`, place);
  }
}

/** Walks the grammar of a text that is known to break it. */
function findFault(text: string): { at: number; expected: string } {
  const closers: string[] = [];
  let at = 0;
  const skip = (pattern: RegExp) => {
    pattern.lastIndex = at;
    const isThere = pattern.test(text);
    if (isThere) at = pattern.lastIndex;
    return isThere;
  };
  const take = (sign: string | undefined) => {
    skip(SPACE);
    return sign !== undefined && text[at] === sign && ++at > 0;
  };
  /** After an opening quote. Gives what was expected, if the string is broken. */
  const endString = () => {
    while (text[at] !== '"') {
      if (!(text[at] >= ' ')) return 'a closing quote';
      if (text[at] !== '\\') at++;
      else if (!skip(ESCAPE)) return 'two backslashes for one';
    }
    at++;
    return undefined;
  };
  const readName = () => {
    if (!take('"')) return 'a field name in double quotes';
    return endString() ?? (take(':') ? undefined : '":"');
  };

  for (;;) {
    let expected = closers.at(-1) === '}' ? readName() : undefined;
    if (expected) return { at, expected };
    const closer = take('{') ? '}' : take('[') ? ']' : undefined;
    if (closer && !take(closer)) {
      closers.push(closer);
      continue;
    }
    if (!closer) expected = take('"') ? endString() : skip(LITERAL) ? undefined : 'a value';
    if (expected) return { at, expected };
    while (take(closers.at(-1))) closers.pop();
    if (closers.length === 0) return { at, expected: 'nothing more' };
    if (!take(',')) return { at, expected: `"," or "${closers.at(-1)}"` };
  }
}
