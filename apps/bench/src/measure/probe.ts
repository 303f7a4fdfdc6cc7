// Runs as a process of its own: reads a request on stdin, asks it of each level and prints the cost.
import { existsSync, readFileSync } from 'node:fs';
import { plainAnalyze } from '@arrow-exodus/baseline';
import { analyze, solve } from '@arrow-exodus/solver';
import type { Footprint, ProbeRequest } from './memory';

const STATUS_FILE = '/proc/self/status';

/** On Linux, `maxRSS` starts at the parent's size, so the kernel's own high-water mark is read. */
function peakBytes(): number {
  const status = existsSync(STATUS_FILE) ? readFileSync(STATUS_FILE, 'utf8') : '';
  return 1024 * Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS);
}

const { query, levels, budget }: ProbeRequest = JSON.parse(readFileSync(0, 'utf8'));
const before = process.memoryUsage.rss();
for (const level of levels) {
  if (query === 'baseline') plainAnalyze(level);
  else if (query === 'solve') solve(level, { budget });
  else analyze(level, { budget });
}
const peak = peakBytes();
console.log(JSON.stringify({ peak, added: peak - before } satisfies Footprint));
