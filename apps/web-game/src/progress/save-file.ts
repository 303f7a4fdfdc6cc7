import { decodeText } from '@arrow-exodus/codec';
import { parseDocument, type Reading } from '../storage/document';
import { SAVE_FORMAT, type Save } from './save-format';

/** Far more than a browser would store, so anything larger is some other file. */
export const LARGEST_SAVE_BYTES = 20_000_000;

/** Reads an exported save, also after an editor has added a BOM or made it UTF-16. Never throws. */
export function readSaveFile(bytes: Uint8Array): Reading<Save> {
  try {
    return parseDocument(decodeText(bytes), SAVE_FORMAT);
  } catch {
    return { ok: false, cause: 'corrupt' };
  }
}
