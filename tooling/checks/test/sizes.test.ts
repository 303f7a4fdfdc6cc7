import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { expect, it } from 'vitest';
import { bundleOf } from './bundle';
import { ROOT } from './repository';

it("all of core's main entry, with the chunk that it loads, stays under 13 KB, gzipped", async () => {
  const size = gzipSync(await bundleOf(join(ROOT, 'packages/core/dist/index.js'))).length;
  console.log(`core: ${size} bytes`);
  expect(size).toBeLessThan(13_000);
});

// A game that counts its bytes uses the lite entry. This keeps the main one from growing unnoticed.
it('a bundle of solve and analyze, with core, stays under 54 KB, gzipped', async () => {
  const entry = `${import.meta.dirname}/solve-and-analyze.js`;
  const { output } = await build({
    logLevel: 'error',
    build: { write: false, rollupOptions: { input: entry } },
  });
  const size = gzipSync(output[0].code).length;
  console.log(`solve and analyze: ${size} bytes`);
  expect(size).toBeLessThan(54_000);
});

it("the solver's lite entry, with core's Game, stays under 25 KB, gzipped", async () => {
  const size = gzipSync(await bundleOf(`${import.meta.dirname}/lite-solver.js`)).length;
  console.log(`solver/lite: ${size} bytes`);
  expect(size).toBeLessThan(25_000);
});

it("the generator's lite entry, with core's Game, stays under 25 KB, gzipped", async () => {
  const size = gzipSync(await bundleOf(`${import.meta.dirname}/lite-generator.js`)).length;
  console.log(`generator/lite: ${size} bytes`);
  expect(size).toBeLessThan(25_000);
});

it("board's main entry needs only core, and stays under 20000 bytes, bundled and gzipped", async () => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      lib: { entry: join(ROOT, 'packages/board/dist/index.js'), formats: ['cjs'] },
      rollupOptions: { external: /^(@arrow-exodus|react)/ },
    },
  });
  const size = gzipSync(output[0].code).length;
  console.log(`board: ${size} bytes`);
  expect(output[0].imports).toEqual(['@arrow-exodus/core', '@arrow-exodus/core/internal']);
  expect(size).toBeLessThan(20_000);
});
