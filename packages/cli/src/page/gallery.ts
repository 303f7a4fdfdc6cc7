import { gzipSync } from 'node:zlib';
import { type Look, type SvgOptions, toSvg } from '@arrow-exodus/board/svg';
import type { Level } from '@arrow-exodus/core';
import { type Html, html } from './html';

/** Characters of pictures that show with no script. The rest are packed to a tenth of their size. */
const MOST_UNPACKED = 1_500_000;

/** Draws a page's pictures, and keeps a thousand of them small and slow to wake. */
export class Gallery {
  readonly #look: Look;
  #unpacked = 0;

  constructor(look: Look) {
    this.#look = look;
  }

  /** A picture that can be enlarged. */
  picture(level: Level, words: string, options: SvgOptions = {}): Html {
    const svg = toSvg(level, { look: this.#look, ...options, title: '' });
    this.#unpacked += svg.length;
    const source =
      this.#unpacked <= MOST_UNPACKED
        ? html`src="data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}"`
        : html`data-packed="${gzipSync(svg).toString('base64')}"`;
    return html`<button type="button" class="picture"><img alt="${words}" loading="lazy" ${source}></button>`;
  }
}
