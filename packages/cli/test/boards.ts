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
