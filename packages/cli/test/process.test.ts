import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'tsup';
import { beforeAll, expect, test } from 'vitest';
import config from '../tsup.config';
import { DIAL, HEAD_ON, queue, TRAP } from './boards';

// What only a real process shows: threads, pipes, memory and the exit code.
const outDir = fileURLToPath(new URL('../.turbo/bundled', import.meta.url));
const main = `${outDir}/main.js`;
const LEVEL = '{"terrain":["..."],"arrows":[{"at":[0,0],"dir":"right"}]}\n';

beforeAll(() =>
  build({
    ...config,
    config: false,
    outDir,
    silent: true,
    noExternal: [/^@arrow-exodus/],
    esbuildOptions: (options) => Object.assign(options, { conditions: ['@arrow-exodus/source'] }),
  }),
);

function exodus(args, { input = '', node = [] } = {}) {
  const options = { input, encoding: 'utf8', maxBuffer: 2 ** 26 };
  return spawnSync(process.execPath, [...node, main, ...args.split(' ')], options);
}

test('any number of workers gives the same levels', () => {
  const [one, three] = [1, 3].map((workers) =>
    exodus(`generate --dense --size 8 --count 12 --json --workers ${workers}`),
  );
  expect(one.stdout.trim().split('\n')).toHaveLength(12);
  expect(three).toMatchObject({ status: 0, stderr: '', stdout: one.stdout });
});

test('any number of workers gives the same report', () => {
  const input = [TRAP, HEAD_ON, DIAL, queue(6, {}, 30)].join('\n');
  const [one, two] = [1, 2].map((workers) => {
    const out = `${outDir}/report-${workers}.html`;
    const { status } = spawnSync(
      process.execPath,
      [main, 'report', '--out', out, '--workers', workers],
      { input },
    );
    return [status, readFileSync(out, 'utf8')];
  });
  expect(one).toEqual([0, expect.stringContaining('Why, step by step')]);
  expect(two).toEqual(one);
});

test('an option that a worker refuses is bad input, with no stack trace', () => {
  const { status, stderr } = exodus('generate --chapter 99 --count 4 --workers 2');
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/^error: chapter: .*\n.*--help.*\n$/),
  ]);
});

test('100,000 levels go through a heap that could not hold them', () => {
  const input = LEVEL.repeat(100_000);
  const { status, stdout } = exodus('encode -', { input, node: ['--max-old-space-size=24'] });
  expect([status, stdout.split('\n').length - 1]).toEqual([0, 100_000]);
});

/** Runs a command whose reader goes away after the first output, as `head` does. */
async function cutShort(args, input) {
  const child = spawn(process.execPath, [main, ...args.split(' ')]);
  let stderr = '';
  child.stderr.on('data', (chunk) => {
    stderr += chunk;
  });
  child.stdin.on('error', () => {}).end(input);
  await once(child.stdout, 'data');
  child.stdout.destroy();
  const [status] = await once(child, 'close');
  return { status, stderr };
}

test.each(['decode - --json', 'generate --dense --size 5 --count 100000 --workers 2 --json'])(
  '%s ends quietly when its reader does',
  async (args) => {
    expect(await cutShort(args, LEVEL.repeat(20_000))).toEqual({ status: 0, stderr: '' });
  },
);

test('verify outlasts its reader, to give the true code', async () => {
  const input = `${LEVEL.repeat(3000)}\n>.<\n`;
  expect(await cutShort('verify - --json', input)).toEqual({ status: 1, stderr: '' });
});

test.skipIf(process.platform === 'win32').each([
  ['a write that fails halfway', 'ulimit -f 8; "$0" "$1" export --workers 1 --out "$2"'],
  ['its own standard input', '"$0" "$1" sort --by waves --workers 1 --out "$2" < "$2"'],
])('--out keeps the old file after %s', (_, script) => {
  const out = `${outDir}/kept.json`;
  writeFileSync(out, LEVEL);
  const args = ['-c', script, process.execPath, main, out];
  const { status, stderr } = spawnSync('sh', args, { input: LEVEL.repeat(100), encoding: 'utf8' });
  expect([status, stderr]).toEqual([2, expect.stringContaining('cannot write')]);
  expect(readFileSync(out, 'utf8')).toBe(LEVEL);
});
