export { generatePack, type Pack, streamPack } from './generate';
export type { Curve, PackOptions, PackPool, PackShard } from './options';
export { type PackEntry, type PackTask, runPackTask } from './task';
