import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

/** A folder for one test file. The function gives a path in it, and writes `content` there. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'arrow-exodus-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (name, content?) => {
    const path = join(folder, name);
    if (content !== undefined) writeFileSync(path, content);
    return path;
  };
}
