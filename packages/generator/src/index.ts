export * from './dense/index';
export * from './dial/index';
export * from './flight/index';
export * from './gates/index';
export type { JobOptions, Progress } from './job';
export type { Seed } from './random';
