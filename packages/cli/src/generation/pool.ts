import type { PackPool } from '@arrow-exodus/generator';
import { Tinypool } from 'tinypool';

/** Threads that make levels. */
export function openPool(size: number): PackPool & { close(): Promise<void> } {
  // The build puts this module in main.js, beside worker.js.
  const filename = new URL('./worker.js', import.meta.url).href;
  const threads = new Tinypool({ filename, minThreads: size, maxThreads: size });
  return { size, run: (task) => threads.run(task), close: () => threads.destroy() };
}
