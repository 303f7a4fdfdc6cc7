import { decodeText } from '@arrow-exodus/codec';
import * as v from 'valibot';
import { SAVE_FORMAT, type Save } from '../../services/progress/save-format';
import {
  type DocumentFormat,
  formatDocument,
  parseDocument,
  type Reading,
} from '../../services/storage/document';
import type { Draft } from '../designer/draft/draft';
import { draftSchema } from '../designer/draft/schema';

/** What moves from one browser to another: the save, and the designer's My Levels. */
export interface ProgressFile extends Save {
  readonly myLevels: readonly Draft[];
}

const FILE_FORMAT: DocumentFormat<ProgressFile> = {
  ...SAVE_FORMAT,
  empty: { ...SAVE_FORMAT.empty, myLevels: [] },
  // A bare save, such as one that was kept aside, is a progress file too.
  schema: v.object({
    ...SAVE_FORMAT.schema.entries,
    myLevels: v.optional(v.array(draftSchema), []),
  }),
};

/** Far more than a browser would store, so anything larger is some other file. */
export const LARGEST_FILE_BYTES = 20_000_000;

export function formatProgressFile(progress: ProgressFile): string {
  return formatDocument(progress, FILE_FORMAT);
}

/** Reads an export, also after an editor has added a BOM or made it UTF-16. Never throws. */
export function readProgressFile(bytes: Uint8Array): Reading<ProgressFile> {
  try {
    return parseDocument(decodeText(bytes), FILE_FORMAT);
  } catch {
    return { ok: false, cause: 'corrupt' };
  }
}
