import type { LevelJson } from '@arrow-exodus/core';

const LONGEST_STEM = 60;

/** A file name that every system accepts, from the letters and digits of a level's name. */
export function fileNameOf(name: string, extension: string): string {
  const words = name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['level'];
  return `${[...words.join('-')].slice(0, LONGEST_STEM).join('')}.${extension}`;
}

/** JSON with one row, arrow or piece to a line, so that the terrain reads as a map. */
export function formatJson(level: LevelJson): string {
  const fields = Object.entries(level).map(([key, value]) => {
    const isListed = Array.isArray(value) && value.length > 0;
    const text = isListed
      ? `[\n${value.map((item) => `    ${JSON.stringify(item)}`).join(',\n')}\n  ]`
      : JSON.stringify(value);
    return `  "${key}": ${text}`;
  });
  return `{\n${fields.join(',\n')}\n}\n`;
}
