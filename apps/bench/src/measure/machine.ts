import { arch, availableParallelism, cpus, loadavg, release, totalmem, type } from 'node:os';

/** What the figures were measured on, as names and values. */
export function describeMachine(): Record<string, string> {
  return {
    Processor: `${cpus()[0]?.model.trim() || 'unknown'}, ${availableParallelism()} cores available`,
    Memory: `${(totalmem() / 2 ** 30).toFixed(1)} GiB`,
    System: `${type()} ${release()} ${arch()}`,
    Runtime: `Node ${process.versions.node}, V8 ${process.versions.v8}`,
    'Load at start': loadavg()[0].toFixed(2),
  };
}
