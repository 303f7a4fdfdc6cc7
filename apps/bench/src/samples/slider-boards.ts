import { type Arrow, DIRECTIONS, type FlightLevel, parseLevel } from '@arrow-exodus/core';
import { Random } from '@arrow-exodus/core/internal';
import { solve } from '@arrow-exodus/solver';

/** The share of the cells that hold a slider. */
const FILL = 0.45;
/** A board has a ring of four for each so many sliders. */
const SLIDERS_PER_RING = 10;
const MOST_TRIES = 3000;

/**
 * A board of sliders that can be won, but not with one move each. Scattered sliders seldom need to
 * slide, so it begins with overlapping rings of four that wait for each other.
 */
export function sliderBoard(sliders: number, seed: number): FlightLevel {
  const random = new Random('sliders', sliders, seed);
  const side = Math.ceil(Math.sqrt(sliders / FILL));
  const terrain = new Array<string>(side).fill('.'.repeat(side));
  const levelOf = (arrows: Arrow[]) => parseLevel({ format: 2, terrain, arrows }) as FlightLevel;
  let arrows: Arrow[] = [];
  for (let tries = 1; arrows.length < sliders; tries++) {
    if (tries % MOST_TRIES === 0) arrows = [];
    const added =
      arrows.length < (4 * sliders) / SLIDERS_PER_RING
        ? ringOf(side, random)
        : [sliderAt(random.below(side), random.below(side), random.below(4))];
    if (added.some(({ at }) => arrows.some((other) => `${other.at}` === `${at}`))) continue;
    if (solve(levelOf([...arrows, ...added]), { budget: 100 }).solvable) arrows.push(...added);
  }
  return levelOf(arrows);
}

function ringOf(side: number, random: Random): Arrow[] {
  const [left, top] = [random.below(side - 2), random.below(side - 2)];
  const [right, bottom] = [random.between(left + 2, side - 1), random.between(top + 2, side - 1)];
  // The top left corner points right on a clockwise ring, and down on the other kind.
  const first = random.between(1, 2);
  const corners = [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
  return corners.map(([x, y], i) => sliderAt(x, y, (first + i) % 4));
}

function sliderAt(x: number, y: number, heading: number): Arrow {
  return { at: [x, y], dir: DIRECTIONS[heading], slide: true };
}
