import { getBOMEncoding, legacyHookDecode, TextDecoder } from './encoding';

const MARK_LENGTH = 2;
const SAMPLE_LENGTH = 1024;
const MOST_ODD_SHARE = 0.1;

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

/** A file's text, as a browser decodes it: UTF-8, or UTF-16 if a byte order mark says so. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** `decodeText` for a file that comes in pieces. */
export async function* decodeChunks(
  chunks: AsyncIterable<Uint8Array | string>,
): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let start: Uint8Array = new Uint8Array();
  for await (const chunk of chunks) {
    if (typeof chunk === 'string') yield chunk;
    else if (decoder) yield decoder.decode(chunk, { stream: true });
    else {
      start = start.length === 0 ? chunk : Uint8Array.from([...start, ...chunk]);
      if (start.length < MARK_LENGTH) continue;
      decoder = new TextDecoder(getBOMEncoding(start) ?? 'utf-8');
      yield decoder.decode(start, { stream: true });
    }
  }
  yield decoder ? decoder.decode() : decodeText(start);
}
