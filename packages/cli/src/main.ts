#!/usr/bin/env node
import { run } from './program';
import { EXIT } from './terminal/exit-code';
import { Terminal } from './terminal/terminal';

const terminal = new Terminal(process);

// A reader such as `head` that has seen enough is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') {
    if (terminal.mustFinish) return;
    process.exit(terminal.exitCode);
  }
  process.stderr.write(`error: cannot write the output: ${error.message}\n`);
  process.exit(EXIT.badInput);
});
// With nowhere left to complain, the exit code has to do.
process.stderr.on('error', () => {});
// A file that passes the system's size limit is then a failed write like any other.
process.on('SIGXFSZ', () => {});

process.exitCode = await run(process.argv.slice(2), terminal);
