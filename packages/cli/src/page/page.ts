import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import type { PictureFlags } from '../flags/picture';
import { lookOf } from '../pack/look';
import type { Findings, Flaw } from '../report/findings';
import { tallyOf } from '../report/summary';
import { counted, figure } from '../text/wording';
import { curvesSection } from './chart';
import { type DecoyOptions, decoysSection, withDecoysDrawn } from './decoys';
import { type DesignerFlags, designerLinks, LOCAL_GAME } from './designer-links';
import { Gallery } from './gallery';
import { Html, html } from './html';
import { playersSection } from './players';
import { problemsOf } from './problems';
import { SCRIPT } from './script';
import { STYLE } from './style';
import { tableOf } from './table';

interface PageOptions extends PictureFlags, DesignerFlags, DecoyOptions {
  readonly title?: string;
}

/** One page that needs no other file, and is forbidden to ask for any. */
export function pageOf(findings: Findings, options: PageOptions): string {
  const { entries, files, curves, study } = findings;
  const { title = titleOf(files), look = lookOf(entries.map(({ level }) => level)) } = options;
  const gallery = new Gallery(look);
  const links = designerLinks(entries, options);
  const slippery = withDecoysDrawn(entries, options);
  // Pictures that are drawn first show without a script, so the most needed go first.
  const problems = problemsOf(findings, gallery, links);
  const table = tableOf(findings, gallery, links, new Set(slippery.keys()));
  const hash = createHash('sha256').update(SCRIPT).digest('base64');
  const policy = `default-src 'none'; img-src data: blob:; style-src 'unsafe-inline'; script-src 'sha256-${hash}'`;
  return html`<!doctype html>
    <html lang="en"><head><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}: level report</title><link rel="icon" href="data:,">
    <style>${new Html(STYLE)}</style></head>
    <body><header><p class="aside">Arrow Exodus level report</p><h1>${title}</h1>${tilesOf(findings)}
    <p class="aside">Cells are written as in the level's own file, and an arrow's own id follows in brackets. The designer counts (x,y) from 0 at the top left, and shows your file's form beside it. The links to it need the game to be running at ${options.designer ?? LOCAL_GAME}</p>
    <noscript><p>Sorting, and the later pictures of a large pack, need a browser with JavaScript.</p></noscript></header>
    <main>${problems}
    ${curvesSection(entries, curves)}
    ${study && playersSection(entries, study)}
    ${decoysSection(slippery, gallery, links)}
    ${table}</main>
    <dialog aria-label="Picture"><header><p></p><button type="button" id="close">Close</button></header><div></div><small>Tap the picture to zoom in or out.</small></dialog>
    <script>${new Html(SCRIPT)}</script></body></html>
  `.markup;
}

function titleOf(files: ReadonlySet<string>): string {
  const [first, ...others] = [...files].map((file) => basename(file));
  if (others.length === 0) return first === 'stdin' ? 'Levels' : first;
  return `${first} and ${counted(others.length, 'other file')}`;
}

/** These get a tile only when some level has them. */
const RARE: readonly Flaw[] = ['overLimit', 'undecided'];

/** The whole report in a row of numbers, each a link to its section. */
function tilesOf(findings: Findings): Html {
  const { entries, unread, curves } = findings;
  const { length: jumps } = curves[0].jumps;
  const tile = (id: string, count: number, words: string) =>
    count > 0 || id === 'curve'
      ? html`<a class="${count > 0 ? id : 'none'}" href="#${id}"><b>${figure(count)}</b> ${words}</a>`
      : html`<span class="none"><b>0</b> ${words}</span>`;
  const flaws = tallyOf(findings).filter(({ flaw, count }) => count > 0 || !RARE.includes(flaw));
  return html`<nav aria-label="Summary">${tile('levels', entries.length, entries.length === 1 ? 'level' : 'levels')}
    ${unread.length > 0 && tile('unread', unread.length, 'not read')}
    ${flaws.map(({ flaw, count, words }) => tile(flaw, count, words))}
    ${tile('curve', jumps, `${jumps === 1 ? 'jump' : 'jumps'} in difficulty`)}</nav>`;
}
