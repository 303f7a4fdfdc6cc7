import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { afterAll } from 'vitest';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const LIBRARIES = ['core', 'solver', 'codec', 'generator', 'levels', 'board'];
export const PUBLISHED = [...LIBRARIES, 'cli'];

const GENERATED = /^(node_modules|dist.*|test-results|\..*)$/;

export const read = (path) => readFileSync(join(ROOT, path), 'utf8');

/** The files under a folder whose names match, as paths from the root. */
export function filesIn(folder, pattern) {
  return readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = relative(ROOT, join(ROOT, folder, entry.name));
    if (entry.isDirectory()) return GENERATED.test(entry.name) ? [] : filesIn(path, pattern);
    return pattern.test(entry.name) ? [path] : [];
  });
}

export const foldersIn = (folder) =>
  readdirSync(join(ROOT, folder), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => join(folder, name));

export function importsIn(folder) {
  return filesIn(join(folder, 'src'), /\.tsx?$/).flatMap((file) =>
    ts.preProcessFile(read(file)).importedFiles.map(({ fileName }) => ({ file, from: fileName })),
  );
}

export const isRelative = ({ from }) => from.startsWith('.');

/** An empty npm project outside the checkout, removed when the test file ends. */
export function emptyProject() {
  const folder = mkdtempSync(join(tmpdir(), 'arrow-exodus-'));
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  afterAll(() => rmSync(folder, { recursive: true }));
  // pnpm's NODE_PATH would let a package find what it forgot to depend on.
  const { NODE_PATH: _path, npm_config_user_agent: _agent, ...env } = process.env;
  const run = (command, args, options) => {
    try {
      return execFileSync(command, args, {
        cwd: folder,
        env,
        encoding: 'utf8',
        stdio: 'pipe',
        ...options,
      });
    } catch (error) {
      throw new Error(`${error.message}\n${error.stdout}`);
    }
  };
  const write = (name, text) => writeFileSync(join(folder, name), text);
  const install = (...what) =>
    run('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', ...what]);
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  const strict = ['--noEmit', '--strict', '--module', 'node16', '--target', 'es2022'];
  const typeCheck = (files, ...flags) => run('node', [tsc, ...strict, ...flags, ...files]);
  return { folder, run, write, install, typeCheck };
}
