interface Decoder {
  decode(bytes?: Uint8Array, options?: { stream: boolean }): string;
}

// Node, browsers and workers all have it, but the language's own types do not.
declare const TextDecoder: new (encoding: string) => Decoder;

const BYTES_THAT_TELL = 2;
const SAMPLE_LENGTH = 1024;
const MOST_ODD_SHARE = 0.1;

/** By the byte order mark or, without one, by the zero half of a first character in ASCII. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}

/** The control characters that editors and terminals leave in text. */
const AT_HOME_IN_TEXT = '\t\n\v\f\r\u001a\u001b';

/** Whether text was decoded from bytes that are no text at all, going by its start. */
export function looksBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const controls = (sample.match(/\p{Cc}/gu) ?? []).filter(
    (sign) => !AT_HOME_IN_TEXT.includes(sign),
  ).length;
  const undecoded = sample.split('\ufffd').length - 1;
  return controls > 0 && controls + undecoded > sample.length * MOST_ODD_SHARE;
}

/** A file's text, from UTF-8 or UTF-16, without its byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

/** `decodeText` for a file that comes in pieces. */
export async function* decodeChunks(
  chunks: AsyncIterable<Uint8Array | string>,
): AsyncGenerator<string> {
  let decoder: Decoder | undefined;
  let start: Uint8Array = new Uint8Array();
  for await (const chunk of chunks) {
    if (typeof chunk === 'string') yield chunk;
    else if (decoder) yield decoder.decode(chunk, { stream: true });
    else {
      start = start.length === 0 ? chunk : Uint8Array.from([...start, ...chunk]);
      if (start.length < BYTES_THAT_TELL) continue;
      decoder = new TextDecoder(encodingOf(start));
      yield decoder.decode(start, { stream: true });
    }
  }
  yield decoder ? decoder.decode() : decodeText(start);
}
