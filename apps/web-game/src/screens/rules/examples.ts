import type { Topic } from '../../services/levels/campaigns';

/** A small board for each topic, as a text grid. In each, the mechanic decides the order of play. */
export const EXAMPLES: Readonly<Record<Topic, string>> = {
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
  dial: `
        .   .   .
      .   .   b1  .
    .   a1  .   b2  .
      a2  .   .   .
        .   .   .
    needles: a=0 b=3`,
};
