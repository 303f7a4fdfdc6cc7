import type { Mechanic } from '@arrow-exodus/core';

/** A generated level: the mechanics that it is about, and those that set the stage. */
export type Slot = readonly [idea: Mechanic[], stage: Mechanic[]];

/**
 * By chapter, the levels that follow its tutorials. Spinners make deep traps by themselves, and
 * would steal the show, so most levels go without.
 */
export const LINEUP: readonly (readonly Slot[])[] = [
  [
    [['one-use'], ['deflector', 'wall']],
    [['one-use'], ['mirror', 'wall']],
    [['one-use'], ['deflector', 'spinner']],
    [['one-use'], ['mirror', 'wall', 'tail']],
    [['one-use'], ['deflector', 'wall', 'lock']],
    [['one-use'], ['mirror', 'spinner']],
    [['one-use'], ['deflector', 'wall']],
    [['one-use'], ['mirror', 'wall', 'twin']],
    [['one-use'], ['deflector', 'spinner', 'tail']],
    [['one-use'], ['mirror', 'wall']],
    [['one-use'], ['mirror', 'deflector', 'wall']],
  ],
  [
    [['shutter'], ['wall']],
    [['gate'], ['wall']],
    [['gate', 'shutter'], ['pit']],
    [['shutter'], ['spinner']],
    [['shutter'], ['wall', 'lock']],
    [['gate'], ['spinner', 'pit']],
    [
      ['gate', 'shutter'],
      ['pit', 'mirror'],
    ],
    [['shutter'], ['wall', 'tail']],
    [['shutter'], ['spinner', 'deflector']],
    [['gate', 'shutter'], ['wall']],
  ],
  [
    [['slider'], ['wall']],
    [['slider'], ['spinner']],
    [['slider'], ['wall', 'mirror']],
    [['slider'], ['spinner', 'tail']],
    [['slider'], ['spinner', 'pit']],
    [['slider'], ['wall', 'deflector']],
    [['slider'], ['wall', 'lock']],
    [['slider'], ['spinner', 'mirror']],
    [['slider'], ['wall', 'portal']],
    [['slider'], ['wall', 'twin']],
    [['slider'], ['wall', 'spinner']],
  ],
  // No level can have both one-use tiles and sliders, so the two take turns beside the gates.
  [
    [
      ['one-use', 'shutter'],
      ['deflector', 'wall'],
    ],
    [['slider', 'shutter'], ['wall']],
    [
      ['one-use', 'gate'],
      ['mirror', 'wall'],
    ],
    [['slider', 'gate'], ['spinner']],
    [
      ['one-use', 'shutter'],
      ['mirror', 'spinner'],
    ],
    [['slider', 'gate', 'shutter'], ['pit']],
    [['one-use', 'gate', 'shutter'], ['deflector']],
    [['slider', 'gate'], ['wall']],
    [
      ['one-use', 'gate'],
      ['deflector', 'spinner'],
    ],
    [
      ['slider', 'shutter'],
      ['spinner', 'pit'],
    ],
    [
      ['one-use', 'gate', 'shutter'],
      ['mirror', 'pit'],
    ],
    [
      ['slider', 'gate', 'shutter'],
      ['wall', 'spinner'],
    ],
  ],
];
