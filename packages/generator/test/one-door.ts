// biome-ignore format: a board
export const ONE_DOOR = {
  terrain: [
    '##.##',
    '#o..#',
    '#.%.#',
    '#...#',
    '#####',
  ],
  arrows: [{ at: [1, 2], dir: 'right' }, { at: [2, 3], dir: 'up' }],
};
