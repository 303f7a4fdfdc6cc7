import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import { cellOrderOf, formatLike, type PathOptions } from '@arrow-exodus/codec';
import { pathOptionsOf } from '../input/flags';
import type { Entry } from '../report/findings';
import { type Html, html } from './html';

/** Where `npm start` serves the game. */
export const LOCAL_GAME = 'http://localhost:4173/';

export interface DesignerFlags extends PathOptions {
  /** The address of a copy of the game. */
  readonly designer?: string;
}

export type DesignerLinks = (entry: Entry) => Html;

/**
 * Links that open levels in the designer. A share code has no id and no own data, so each link
 * holds the whole level as gzipped JSON, with all that is needed to save it back into its file.
 */
export function designerLinks(entries: readonly Entry[], flags: DesignerFlags): DesignerLinks {
  const game = new URL(flags.designer ?? LOCAL_GAME);
  const options = pathOptionsOf(flags);
  const counts = new Map<string, number>();
  const links = new Map(
    entries.map(({ level, json, number, place }) => {
      const index = counts.get(place.file) ?? 0;
      counts.set(place.file, index + 1);
      const order = cellOrderOf(json, options);
      const origin = {
        file: basename(place.file),
        index,
        number,
        options,
        order,
        mechanics: order && formatLike(json as object, options).mechanics,
      };
      const packed = gzipSync(JSON.stringify({ level, origin })).toString('base64url');
      game.hash = `/designer/edit/${packed}`;
      return [number, game.href];
    }),
  );
  return ({ number }) =>
    html`<a href="${links.get(number)}" target="_blank">Open in the designer</a>`;
}
