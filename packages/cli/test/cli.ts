import { EventEmitter } from 'node:events';
import { Readable, Writable } from 'node:stream';
import { run } from '../src/program';
import { Terminal } from '../src/terminal/terminal';

/** Runs a command line in this process. `args` is a list, or a text to split at its spaces. */
export async function cli(
  args,
  input = '',
  { isTTY = false, signals = new EventEmitter(), onError = (_) => {} } = {},
) {
  const text = { out: '', err: '' };
  const collect = (name) =>
    new Writable({
      write(chunk, _, done) {
        text[name] += chunk;
        if (name === 'err') onError(String(chunk));
        done();
      },
    });
  const terminal = new Terminal({
    stdin: Object.assign(Readable.from([Buffer.from(input)]), { isTTY }),
    stdout: collect('out'),
    stderr: Object.assign(collect('err'), { isTTY }),
    on: (signal, listener) => signals.on(signal, listener),
    off: (signal, listener) => signals.off(signal, listener),
  });
  const code = await run(typeof args === 'string' ? args.split(' ') : args, terminal);
  const lines = text.out.split('\n').slice(0, -1);
  return { code, ...text, lines, json: () => lines.map((line) => JSON.parse(line)) };
}

/** The arguments of the command that a message ends with, as a shell would pass them. */
export function proposedIn(message) {
  const words = message
    .trim()
    .split('\n')
    .at(-1)
    .matchAll(/'([^']*)'|"([^"]*)"|(\S+)/g);
  return Array.from(words, ([, single, double, bare]) => single ?? double ?? bare).slice(1);
}
