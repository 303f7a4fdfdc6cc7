import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { filesIn, PUBLISHED, ROOT, read } from './repository';

const withoutCode = (page) => read(page).replace(/^```.*?^```/gms, '');

function linksIn(page) {
  const links = withoutCode(page).matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)\s]+))?\)/g);
  return [...links].map(([text, path, anchor]) => ({
    text,
    file: path ? join(dirname(page), path) : page,
    anchor,
  }));
}

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (page) =>
  [...withoutCode(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

it.each(filesIn('.', /\.md$/))('the links in %s lead to files and headings', (page) => {
  const isBroken = ({ file, anchor }) =>
    !existsSync(join(ROOT, file)) || (anchor && !anchorsOf(file).includes(anchor));
  expect(linksIn(page).filter(isBroken)).toEqual([]);
});

it.each(PUBLISHED)('the README of %s links to no file that npm would lack', (name) => {
  const page = join('packages', name, 'README.md');
  expect(linksIn(page).filter(({ file }) => file !== page)).toEqual([]);
});

it("the manual's paths that a package's README names exist", () => {
  const named = PUBLISHED.flatMap(
    (name) => read(`packages/${name}/README.md`).match(/docs\/[\w/-]+\.md/g) ?? [],
  );
  expect(named.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});
