// The files that give a level its shape: masks, as pictures or text, and rooms of terrain.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname, parse } from 'node:path';
import { decodeText, readLevels } from '@arrow-exodus/codec';
import { codedError, type OptionError } from '@arrow-exodus/core/internal';
import { type Mask, maskFromPixels, type Pixels, parseMask } from '@arrow-exodus/generator';
import { filesMatching, filesUnder, isFolder } from '../input/find-files';
import { systemMessageOf } from '../terminal/out-file';
import type { Terminal } from '../terminal/terminal';
import type { Size } from './values';

const TEXT_FILE = /\.(txt|csv|tsv)$/i;
const PICTURE_FILE = /\.(png|jpe?g|jfif|webp|gif|svg|avif|tiff?)$/i;
/** What Unity, Godot and Windows leave beside a picture. */
const SIDECAR_FILE = /(\.meta|\.import|thumbs\.db|desktop\.ini)$/i;
const FORMATS = 'PNG, JPEG, WebP, GIF or SVG';
/** Pictures are decoded to this many pixels each way, which is two or more to a cell. */
const PICTURE_SIDE = 600;

/** How to read the pictures among the masks. */
export interface PictureFlags {
  readonly colors?: number;
  readonly background?: string;
}

/** Writes a setting, with or without a value, as the user would have to type it. */
export type Spelling = (name: string, value?: string) => string;

const asFlag: Spelling = (name, value) => (value ? `--${name} ${value}` : `--${name}`);

/** A mask for a board of some size. A picture is traced anew for each size. */
export type MaskSource = (size: Size | undefined) => Mask;

/** The masks in some files, folders and patterns. One without a title is named after its file. */
export async function readMasks(
  sources: readonly string[],
  { colors, background }: PictureFlags,
  terminal: Terminal,
  spell = asFlag,
): Promise<MaskSource[]> {
  const options = { colors, background: background && (await hexOf(background, spell)) };
  const masks: MaskSource[] = [];
  for (const source of sources) {
    for (const file of await maskFilesIn(source, terminal)) {
      const content = await fromFile<Pixels | Mask>(file, (bytes) =>
        isPicture(file, bytes) ? decodePicture(bytes) : parseMask(decodeText(bytes)),
      );
      const { name } = parse(file);
      masks.push((size) => {
        if ('rows' in content) return { name, ...content };
        if (!size) {
          const example = spell('size', '30');
          refuse(
            file,
            `a picture needs ${spell('size')}, the most cells each way, such as ${example}`,
          );
        }
        try {
          return { name, ...maskFromPixels(content, { ...size, ...options }) };
        } catch (error) {
          const { choices } = error as { choices?: string[] };
          return refuse(file, choices ? askForBackground(choices, spell) : causeOf(error));
        }
      });
    }
  }
  return masks;
}

async function maskFilesIn(source: string, terminal: Terminal): Promise<string[]> {
  if (existsSync(source) && !isFolder(source)) return [source];
  const found = existsSync(source) ? await filesUnder(source) : await filesMatching(source);
  if (!found) return [source];
  const files = found.filter((file) => !SIDECAR_FILE.test(file));
  if (!existsSync(source)) return files.length > 0 ? files : refuse(source, 'no file matches');
  const isMask = (file: string) => TEXT_FILE.test(file) || PICTURE_FILE.test(file);
  const rule = `a mask is a ${FORMATS} picture, or a .txt, .csv or .tsv file`;
  const skipped = files.filter((file) => !isMask(file));
  await terminal.warn(skipped.map((file) => `${file}: note: skipped, as ${rule}`));
  return files.some(isMask) ? files.filter(isMask) : refuse(source, `it has no masks; ${rule}`);
}

function isPicture(file: string, bytes: Buffer): boolean {
  return PICTURE_FILE.test(extname(file)) || /\0|<svg/.test(decodeText(bytes));
}

async function decodePicture(bytes: Buffer): Promise<Pixels> {
  const { default: sharp } = await import('sharp');
  try {
    const picture = sharp(bytes, { autoOrient: true, failOn: 'error' });
    const withoutEnlargement = (await picture.metadata()).format !== 'svg';
    const { data, info } = await picture
      .resize(PICTURE_SIDE, PICTURE_SIDE, { fit: 'inside', kernel: 'linear', withoutEnlargement })
      .toColourspace('srgb')
      .ensureAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true });
    return { width: info.width, height: info.height, data };
  } catch (error) {
    const [detail] = (error as Error).message.split('\n');
    throw codedError('bad-option', `it cannot be read as a ${FORMATS} picture (${detail})`);
  }
}

/** Any colour that CSS can name, in the form that the generator takes. */
async function hexOf(colour: string, spell: Spelling): Promise<string> {
  if (/^(none|transparent)$/i.test(colour)) return 'none';
  const { default: sharp } = await import('sharp');
  // A shell takes an unquoted # for a comment, so people leave it out.
  const background = colour.replace(/^([\da-f]{3}){1,2}$/i, '#$&');
  try {
    const dot = sharp({ create: { width: 1, height: 1, channels: 3, background } });
    return `#${(await dot.raw().toBuffer()).toString('hex')}`;
  } catch {
    return refuse(
      spell('background'),
      `expected a colour such as white or ff8800, or none; found ${colour}`,
    );
  }
}

function refuse(file: string, cause: string): never {
  throw codedError('bad-option', `${file}: ${cause}`);
}

function causeOf(error: unknown): string {
  const { option, detail } = error as OptionError;
  return option === 'mask' ? detail : systemMessageOf(error);
}

function askForBackground(choices: readonly string[], spell: Spelling): string {
  const settings = choices.slice(0, -1).map((colour) => spell('background', colour.slice(1)));
  return `it is unclear which colour is the background. Add ${settings.join(' or ')}, or ${spell('background', 'none')} to fill the whole picture.`;
}

/** Reads a file, and blames it for whatever goes wrong. */
async function fromFile<Result>(file: string, read: (bytes: Buffer) => Result | Promise<Result>) {
  try {
    return await read(await readFile(file));
  } catch (error) {
    return refuse(file, causeOf(error));
  }
}

/** The terrain of the level in a file, or else the file's own rows of signs. */
export function readTerrain(file: string): Promise<readonly string[]> {
  return fromFile(file, (bytes) => {
    const text = decodeText(bytes);
    if (text.includes('\0')) throw codedError('not-text', 'this is not a text file');
    const [first] = readLevels(text);
    if (first?.level?.rules === 'flight') return first.level.terrain;
    if (first?.error?.code === 'too-large') throw first.error;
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
