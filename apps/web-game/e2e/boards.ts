/** The top arrow is free, and loses: it breaks the wall that the left one needs. */
export const ONE_WALL = `
  ##v###
  #>%..#
  ##.###
  <....>`;
export const [TOP, NEEDY, SPARE_LEFT, SPARE_RIGHT] = [0, 1, 2, 3];

/** They leave from right to left; any other tap is blocked. */
export const QUEUE = '>.>.>.>.';

export const FACE_OFF = '>.<';

/** Nothing is free until the board is turned. */
export const DIAL_STANDOFF = `
      .   .   .
    .   .   .   .
  .   a1  .   b1  .
    .   .   .   .
      .   .   .
  needles: a=0 b=3`;
