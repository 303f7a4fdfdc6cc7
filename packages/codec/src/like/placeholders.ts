import { aString, type Fields } from '@arrow-exodus/core/internal';
import { CodecError } from '../error';

/** `{name}`, with an amount to add as in `{minMoves+2}`, or a number of digits as in `{number:4}`. */
const PLACEHOLDER = /\{([A-Za-z]+)([+-]\d+)?(?::(\d\d?))?\}/g;

/** The placeholders whose values the writer knows without help. */
const KNOWN = ['number', 'id', 'name', 'count', 'arrows'];

/** The results, such as `solution` or `decoys`, that the values of `set` ask for. */
export function resultsNeededBy(set: Readonly<Record<string, unknown>>): string[] {
  const names = Object.values(set).flatMap((value) =>
    typeof value === 'string' ? Array.from(value.matchAll(PLACEHOLDER), ([, name]) => name) : [],
  );
  const results = names.map((name) => (name === 'solutionIds' ? 'solution' : name));
  return [...new Set(results)].filter((name) => !KNOWN.includes(name));
}

/** A value with its placeholders filled. One that stands alone keeps the type of its value. */
export function fillValue(value: unknown, facts: Fields): unknown {
  if (typeof value !== 'string') return value;
  const [first] = value.matchAll(PLACEHOLDER);
  if (first?.[0] === value) return factFor(first, facts);
  return value.replace(PLACEHOLDER, (...match) => String(factFor(match, facts)));
}

/**
 * The name of one level's file, from a pattern such as `levels/level_{number:4}.json` or
 * `{id}.json`. Text with no placeholder comes back as it is. A value never adds a folder.
 *
 * @throws {CodecError} `unfilled-field` for a placeholder that has no value.
 */
export function fillPattern(pattern: string, values: Readonly<Record<string, unknown>>): string {
  aString(pattern, 'pattern');
  return pattern.replace(PLACEHOLDER, (...match) =>
    String(factFor(match, values)).replace(/[\p{Cc}/\\:*?"<>|]|^\./gu, '_'),
  );
}

function factFor([whole, name, added, digits]: readonly string[], facts: Fields): unknown {
  const fact = Object.keys(facts).includes(name) ? facts[name] : undefined;
  if (fact === undefined) throw new CodecError('unfilled-field', `there is no value for ${whole}`);
  if (!added && !digits) return fact;
  const sum = Number(fact) + Number(added ?? 0);
  if (Number.isNaN(sum)) throw new CodecError('unfilled-field', `${whole} needs a number`);
  if (!digits) return sum;
  return digits === '1' ? Math.round(sum) : String(Math.round(sum)).padStart(Number(digits), '0');
}
