// What the other Arrow Exodus packages share. It is not for users, and may change in any release.

export { checkLists } from './arguments';
export { type DescriptiveKind, descriptiveKindOf } from './descriptive-fields';
export { codedError, notOfLevel, OptionError } from './errors';
export { type Fields, isFields } from './fields';
export { startingBoardOf } from './flight/starting-board';
export { withFloorAt } from './flight/tiles';
export { metaWith, saysSomething } from './known-fields';
export { addTo } from './multimap';
export * from './options';
export { checkState } from './play';
export { aSeed, Random, type Seed } from './random';
export * from './task';
export { parseForVerdict } from './unknown-fields';
