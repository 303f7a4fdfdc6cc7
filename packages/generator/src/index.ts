export * from './dense/index';
export * from './dial/index';
export * from './flight/index';
export type { Ignoring } from './ignored';
export type { JobOptions, Progress } from './job';
export { makeHarder } from './make-harder';
export * from './pack/index';
export type { Seed } from './random';
export * from './requirements/index';
