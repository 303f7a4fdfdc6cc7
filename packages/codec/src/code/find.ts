import { LONGEST_LENGTH, sealedLength } from './envelope';

/** What follows one prefix in a text. Nothing about it has been checked. */
export interface FoundCode {
  /** The number in the prefix: 1 for `AEX1:`. */
  readonly version: number;
  readonly payload: string;
  /** How many characters the payload lacks, by its own account. */
  readonly missing: number;
}

const PREFIX = /A[\r\n]*E[\r\n]*X[\r\n]*(\d)\s*:/i;
/** A word, after any line break with the hyphen and the `>` marks that mail programs add. */
const NEXT_WORD = /(?:[-=\\]?\s[\s>]*)?([A-Za-z0-9]+)/y;
const FULL_WIDTH_OFFSET = 0xfee0;

/** Every share code in a link, a sentence or a whole message. */
export function findCodes(text: string): FoundCode[] {
  const [, ...parts] = undoTransport(text).split(PREFIX);
  const codes: FoundCode[] = [];
  const mentions: FoundCode[] = [];
  for (let i = 0; i < parts.length; i += 2) {
    const code = { version: Number(parts[i]), ...gatherPayload(parts[i + 1]) };
    // "My AEX1: code is AEX1:…" speaks of the prefix before it uses it.
    const isMention = code.missing !== 0 && !/^[A-Za-z0-9]/.test(parts[i + 1]);
    (isMention ? mentions : codes).push(code);
  }
  return codes.length > 0 ? codes : mentions;
}

/** Joins whole words up to the length that the code states, which tells it from the text after. */
function gatherPayload(text: string): Omit<FoundCode, 'version'> {
  let payload = '';
  let length = 1;
  NEXT_WORD.lastIndex = 0;
  while (payload.length < length) {
    const word = NEXT_WORD.exec(text)?.[1];
    if (!word) break;
    if (payload.length < LONGEST_LENGTH) length = sealedLength(payload + word);
    payload += word;
  }
  return { payload, missing: length - payload.length };
}

/** Undoes what links, chat apps and East Asian keyboards do to text. */
export function undoTransport(text: string): string {
  // A link inside a redirect link is percent-encoded twice.
  return decodePercents(decodePercents(text))
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET));
}

/** One character at a time, since a sentence may also say "100%". */
function decodePercents(text: string): string {
  return text.replace(/%[0-7][\da-f]|%[c-f][\da-f](?:%[89ab][\da-f]){1,3}/gi, (escaped) => {
    try {
      return decodeURIComponent(escaped);
    } catch {
      return escaped;
    }
  });
}
