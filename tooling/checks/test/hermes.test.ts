import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { transformAsync } from '@babel/core';
import { expect, it } from 'vitest';
import { bundleOf } from './bundle';
import { emptyProject } from './repository';

const { resolve } = createRequire(import.meta.url);
const { run, write } = emptyProject();

// The package has Hermes for these platforms only.
const folder = {
  'linux x64': 'linux64-bin',
  'darwin x64': 'osx-bin',
  'darwin arm64': 'osx-bin',
  'win32 x64': 'win64-bin',
}[`${process.platform} ${process.arch}`];

it.runIf(folder)('the libraries give the same results in Hermes as in Node', async () => {
  const bundle = await bundleOf(join(import.meta.dirname, 'hermes-program.js'));
  // React Native puts all code through this preset, which changes syntax and adds no built-ins.
  const { code } = await transformAsync(bundle, {
    filename: 'bundle.js',
    presets: [[resolve('@react-native/babel-preset'), { enableBabelRuntime: false }]],
    compact: true,
  });
  write('node.mjs', bundle);
  write('hermes.js', code);
  const hermes = join(dirname(resolve('hermes-engine-cli/package.json')), folder, 'hermes');

  const inNode = JSON.parse(run('node', ['node.mjs']));
  expect(inNode).toMatchObject({ status: 'won', stopped: 'aborted' });
  expect(JSON.parse(run(hermes, ['-w', 'hermes.js']))).toEqual(inNode);
});
