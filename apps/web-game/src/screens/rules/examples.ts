import type { Mechanic, Variant } from '@arrow-exodus/core';

export type ExampleTopic = 'blocking' | Mechanic | 'dial' | keyof Variant;

/** A small board for each topic, as a text grid. In each, the mechanic decides the order of play. */
export const EXAMPLES: Readonly<Record<ExampleTopic, string>> = {
  blocking: `
    ..v..
    >.>.^
    #....`,
  tail: `
    .v...
    rrr>.
    u..^.`,
  wall: `
    ##v##
    #>%.#
    ##.##`,
  spinner: `
    ##.##
    <.v.>
    #####
    2,1: spin`,
  mirror: String.raw`
    ./.>.
    .^#.#
    .\.<#`,
  deflector: `
    ##.##
    >.N.<
    ##^##`,
  pit: `
    ##v##
    >>o.<
    ##^##`,
  portal: `
    >.1##
    #####
    ##1>.`,
  lock: `
    ..^..
    >.>..
    ..v..
    2,1: lock 2`,
  stepper: `
    #v###
    >....
    #.###
    0,1: steps 1`,
  twin: `
    ^...^
    ....^
    ^.#..
    0,2: twin a
    4,1: twin a`,
  'one-use': `
    ##.##
    >.N.#
    ##^##
    one-use: 2,1`,
  gate: `
    ##^##
    >....
    #####
    2,0: key red
    3,1: gate red`,
  shutter: `
    ##^##
    >....
    #####
    2,0: key blue
    3,1: shutter blue`,
  slider: `
    ##v##
    >..v.
    ##..#
    0,1: slide`,
  dial: `
        .   .   .
      .   .   b1  .
    .   a1  .   b2  .
      a2  .   .   .
        .   .   .
    needles: a=0 b=3`,
  twinsPass: `
    ##.##
    >.^.<
    #####
    0,1: twin a
    4,1: twin a
    variant: twinsPass`,
  noRevisit: `
    #S.W#
    >../.
    #.#^#
    one-use: 3,1
    variant: noRevisit`,
  ownBodyBlocks: `
    S..W#
    r>./.
    .##^#
    one-use: 3,1
    variant: ownBodyBlocks`,
};
