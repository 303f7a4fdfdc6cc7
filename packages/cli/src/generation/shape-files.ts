import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname, parse } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { decodeText, readLevels } from '@arrow-exodus/codec';
import { type Mask, maskFromPixels, parseMask } from '@arrow-exodus/generator';
import { filesMatching, filesUnder, isFolder } from '../input/find-files';
import type { Size } from './values';

const MASK_ENDINGS = ['.txt', '.png', '.csv', '.tsv'];
/** Decoded, a picture takes four bytes a pixel. */
const MOST_PIXELS = 64_000_000;

function refuse(file: string, cause: string): never {
  throw Object.assign(new RangeError(`${file}: ${cause}`), { code: 'bad-option' });
}

/** Reads a file, and blames it for whatever goes wrong. */
async function fromFile<Result>(file: string, read: (bytes: Buffer) => Result | Promise<Result>) {
  try {
    return await read(await readFile(file));
  } catch (thrown) {
    const { errno = 0, message } = thrown as NodeJS.ErrnoException;
    return refuse(file, getSystemErrorMap().get(errno)?.[1] ?? message.replace(/^mask: /, ''));
  }
}

/** The masks in some files, folders and patterns, each named after its file. */
export async function readMasks(
  sources: readonly string[],
  size: Size | undefined,
  colors: number | undefined,
): Promise<Mask[]> {
  const masks: Mask[] = [];
  for (const source of sources) {
    for (const file of await maskFilesIn(source)) {
      const mask = await fromFile(file, (bytes) =>
        isPng(bytes) ? pictureMask(bytes, size, colors) : parseMask(textOf(bytes)),
      );
      masks.push({ ...mask, name: parse(file).name });
    }
  }
  return masks;
}

async function maskFilesIn(source: string): Promise<string[]> {
  if (!existsSync(source)) {
    const files = (await filesMatching(source)) ?? [source];
    return files.length > 0 ? files : refuse(source, 'no file matches');
  }
  if (!isFolder(source)) return [source];
  const isMask = (file: string) => MASK_ENDINGS.includes(extname(file).toLowerCase());
  const files = (await filesUnder(source)).filter(isMask);
  return files.length > 0 ? files : refuse(source, `it has no ${MASK_ENDINGS.join(' ')} file`);
}

function isPng(bytes: Buffer): boolean {
  return bytes.toString('latin1', 0, 4) === '\x89PNG';
}

function textOf(bytes: Buffer): string {
  const text = decodeText(bytes);
  if (!text.includes('\0') && !text.includes('<svg')) return text;
  throw new Error('this is neither a PNG nor a drawing in text; save a picture as PNG');
}

async function pictureMask(bytes: Buffer, size: Size | undefined, colors: number | undefined) {
  if (!size) throw new Error('a picture needs --size, the most cells each way, such as --size 30');
  const { default: sharp } = await import('sharp');
  const picture = sharp(bytes, { limitInputPixels: MOST_PIXELS }).toColourspace('srgb');
  const { data, info } = await picture.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return maskFromPixels({ width: info.width, height: info.height, data }, { ...size, colors });
}

/** The terrain of the level in a file, or else the file's own rows of signs. */
export function readTerrain(file: string): Promise<readonly string[]> {
  return fromFile(file, (bytes) => {
    const text = decodeText(bytes);
    if (text.includes('\0')) throw new Error('this is not a text file');
    const [first] = readLevels(text);
    if (first?.level?.rules === 'flight') return first.level.terrain;
    const rows = text.split(/[\r\n]/).filter((row) => /[^ ]/.test(row));
    if (!/^\s*[[{]/.test(text)) return rows.map(closedUp);
    const json = JSON.parse(text);
    return json.terrain ?? json;
  });
}

/** A spreadsheet leaves floor empty. */
function closedUp(row: string): string {
  const fields = row.split(/[\t,;]/).map((field) => field.replaceAll(' ', '') || '.');
  return fields.join('');
}
