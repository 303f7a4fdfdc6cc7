/** Both arrows can break the wall, but only the spinner has another way out. */
export const TRAP = `name: Trap
#####
#>%<#
#.###
1,1: spin
`;

export const HEAD_ON = 'name: Head on\n>.<\n';

export const QUEUE = 'name: Queue\n>>>\n';

/** The pieces face each other, so the board needs one turn. */
export const DIAL = `name: Facing
  .   .
a1  .   b1
  .   .
needles: a=0 b=3
`;

/** Legal here, though the head flies through its own body. */
export const OWN_TAIL = JSON.stringify({
  terrain: ['..', '..'],
  arrows: [
    {
      at: [0, 0],
      dir: 'right',
      tail: [
        [0, 1],
        [1, 1],
        [1, 0],
      ],
    },
  ],
});

/** The trap, and far too many other arrows for an exact count. */
export const WIDE_TRAP = `name: Wide trap
#####${'^'.repeat(30)}
#>%<#${'^'.repeat(30)}
#.###${'.'.repeat(30)}
1,1: spin
`;

/** Rows of arrows that all point right, as level JSON. A longer row takes more search. */
export function queue(length, fields = {}, rows = 1) {
  const arrows = Array.from({ length: length * rows }, (_, i) => ({
    at: [i % length, Math.floor(i / length)],
    dir: 'right',
  }));
  return JSON.stringify({ ...fields, terrain: Array(rows).fill('.'.repeat(length)), arrows });
}
