// Builds the site into `dist`. The pages are the repository's Markdown files and the API reference.
// They are copied to `.pages` under the same paths, so that their relative links keep working.
import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vitepress';
import { writeApiReference } from './api';
import { SIDEBAR } from './sidebar';

const SITE = fileURLToPath(new URL('..', import.meta.url));
const ROOT = join(SITE, '../..');
const PAGES = join(SITE, '.pages');

const BOARD =
  '<arrow-exodus-board level="AEX1:gJiDp6LrS627ScjSt0lrS6LpiTKk1Kt28yKYXGazcYA0l3Ow" style="max-width: 420px; margin: 24px auto"></arrow-exodus-board>';

function write(path: string, text: string): void {
  mkdirSync(dirname(join(PAGES, path)), { recursive: true });
  writeFileSync(join(PAGES, path), text);
}

/** Copies a page and all that it links to. A link to a source file leads to a page that shows it. */
function copyPage(page: string, copied = new Set<string>()): void {
  if (copied.has(page)) return;
  copied.add(page);
  const text = readFileSync(join(ROOT, page), 'utf8');
  const linked = text.replace(/\]\((?![a-z]+:|#)([^)#\s]+)/g, (_, link: string) => {
    const target = copyTarget(posix.join(posix.dirname(page), link), copied);
    return `](./${posix.relative(posix.dirname(page), pathOnSite(target))}`;
  });
  const isHome = page === 'README.md';
  write(pathOnSite(page), isHome ? linked.replace('<!-- playable board -->', BOARD) : linked);
}

function copyTarget(path: string, copied: Set<string>): string {
  const target = statSync(join(ROOT, path)).isDirectory() ? posix.join(path, 'README.md') : path;
  if (target.endsWith('.md')) copyPage(target, copied);
  else if (/\.(png|svg)$/.test(target)) cpSync(join(ROOT, target), join(PAGES, target));
  else {
    const source = readFileSync(join(ROOT, target), 'utf8');
    write(
      `${target}.md`,
      `# ${target}\n\n\`\`\`${posix.extname(target).slice(1)}\n${source}\`\`\`\n`,
    );
    return `${target}.md`;
  }
  return target;
}

const pathOnSite = (page: string) => page.replace(/README\.md$/, 'index.md');

function configOf(api: readonly { text: string; link: string }[]) {
  return {
    title: 'Arrow Exodus',
    description: 'Check, measure and make levels for tap-an-arrow puzzles.',
    outDir: '../dist',
    base: process.env.SITE_BASE ?? '/',
    themeConfig: {
      nav: [
        { text: 'Guides', link: '/docs/check' },
        { text: 'API', link: '/api/' },
        { text: 'Play', link: '/play/index.html', target: '_self' },
      ],
      sidebar: { '/api/': [{ text: 'API reference', items: api }], '/': SIDEBAR },
      search: { provider: 'local' },
      outline: [2, 3],
    },
  };
}

rmSync(PAGES, { recursive: true, force: true });
copyPage('README.md');
for (const { link } of SIDEBAR.flatMap(({ items }) => items)) {
  if (!existsSync(join(PAGES, `${link}.md`))) throw new Error(`no page links to ${link}.md`);
}
const config = configOf(await writeApiReference(ROOT, join(PAGES, 'api')));
const script = { src: `${config.base}arrow-exodus-board.js`, defer: '' };
write(
  '.vitepress/config.js',
  `export default {
  ...${JSON.stringify({ ...config, head: [['script', script]] })},
  ignoreDeadLinks: 'localhostLinks',
  vue: { template: { compilerOptions: { isCustomElement: (tag) => tag.includes('-') } } },
};`,
);
cpSync(
  join(ROOT, 'packages/board/dist/arrow-exodus-board.js'),
  join(PAGES, 'public/arrow-exodus-board.js'),
);
cpSync(join(ROOT, 'apps/web-game/dist'), join(PAGES, 'public/play'), { recursive: true });
await build(PAGES);
