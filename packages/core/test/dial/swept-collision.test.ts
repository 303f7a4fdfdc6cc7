// What looks clear is clear. The oracle here knows nothing of cells or headings on the board: it
// turns the drawn strokes, slides one along its needle on the screen, and measures distances.

import { expect, test } from 'vitest';
import { HEX_STEPS, hexCenter, hexRing, initialState, parseLevel, tap } from '../../src/index';
import { Random } from '../../src/random';
import { dialJson } from './boards';

const RADIUS = 3;
const STEPS_PER_CELL = 20;

function randomLevel(seed) {
  const random = new Random(seed);
  const taken = new Set();
  const claim = (cell) => hexRing(cell) <= RADIUS && !taken.has(`${cell}`) && taken.add(`${cell}`);
  const pieces = [];
  for (const count = 2 + random.below(5); pieces.length < count; ) {
    const cells = [[random.below(7) - RADIUS, random.below(7) - RADIUS]];
    if (!claim(cells[0])) continue;
    for (let steps = random.below(6); steps > 0; steps--) {
      const [dq, dr] = HEX_STEPS[random.below(6)];
      const next = [cells.at(-1)[0] + dq, cells.at(-1)[1] + dr];
      if (claim(next)) cells.push(next);
    }
    pieces.push({ cells, dir: random.below(6) });
  }
  return parseLevel(dialJson(RADIUS, ...pieces));
}

/** With y down, a positive angle is clockwise. */
function turnedBy(sixths, [x, y]) {
  const [cos, sin] = [Math.cos((sixths * Math.PI) / 3), Math.sin((sixths * Math.PI) / 3)];
  return [x * cos - y * sin, x * sin + y * cos];
}

function distanceToStroke([x, y], stroke) {
  let nearest = Number.POSITIVE_INFINITY;
  for (const [i, [ax, ay]] of stroke.entries()) {
    const [bx, by] = stroke[i + 1] ?? stroke[i];
    // Each segment is 1 long, or a point.
    const along = Math.min(1, Math.max(0, (x - ax) * (bx - ax) + (y - ay) * (by - ay)));
    nearest = Math.min(nearest, Math.hypot(ax + along * (bx - ax) - x, ay + along * (by - ay) - y));
  }
  return nearest;
}

/** Strokes come this near at an end of some segment before they can ever cross. */
const touches = (a, b, width) =>
  a.some((point) => distanceToStroke(point, b) < width) ||
  b.some((point) => distanceToStroke(point, a) < width);

function firstCollision(level, piece, orientation, width) {
  const strokes = level.pieces.map(({ cells }) =>
    cells.map((cell) => turnedBy(orientation, hexCenter(cell))),
  );
  const [dx, dy] = turnedBy(level.pieces[piece].dir, [1, 0]);
  for (let step = 0; step <= (2 * RADIUS + 1) * STEPS_PER_CELL; step++) {
    const travelled = step / STEPS_PER_CELL;
    const moved = strokes[piece].map(([x, y]) => [x + dx * travelled, y + dy * travelled]);
    if (strokes.some((other, i) => i !== piece && touches(moved, other, width)))
      return { travelled };
  }
  return undefined;
}

test.each([0.2, 0.85])('the cell rule agrees with sliding strokes %f wide', (width) => {
  const outcomes = { moved: 0, blocked: 0 };
  for (let seed = 0; seed < 40; seed++) {
    const level = randomLevel(seed);
    for (let orientation = 0; orientation < 6; orientation++) {
      for (const piece of level.pieces.keys()) {
        const { outcome, slide } = tap(level, { ...initialState(level), orientation }, piece);
        const collision = firstCollision(level, piece, orientation, width);
        const place = `seed ${seed}, orientation ${orientation}, piece ${piece}`;
        outcomes[outcome]++;
        expect(outcome, place).toBe(collision ? 'blocked' : 'moved');
        // The strokes touch during the last step before the cell that the trace names.
        if (collision) expect(Math.ceil(collision.travelled), place).toBe(slide.blocker.distance);
      }
    }
  }
  expect(Math.min(outcomes.moved, outcomes.blocked)).toBeGreaterThan(200);
});
