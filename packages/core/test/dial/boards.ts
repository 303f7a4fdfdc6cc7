import { parseLevel } from '../../src/index';

export const dot = (q, r, dir) => ({ cells: [[q, r]], dir });

export const dialJson = (radius, ...pieces) => ({ format: 1, rules: 'dial', radius, pieces });

/**
 * A level from a picture in which each piece is a letter, with `needles` in alphabetical order.
 * A piece's cells are taken in reading order, so draw only paths that run that way.
 */
export function drawn(picture, needles) {
  const rows = picture.trim().split('\n');
  const radius = (rows.length - 1) / 2;
  const pieces = needles.map((dir) => ({ cells: [], dir }));
  for (const [y, row] of rows.entries()) {
    const r = y - radius;
    for (const [x, sign] of row.trim().split(' ').entries()) {
      const q = x - radius - Math.min(0, r);
      if (sign !== '.') pieces[sign.charCodeAt(0) - 97].cells.push([q, r]);
    }
  }
  return parseLevel(dialJson(radius, ...pieces));
}
