export { type DenseLevel, type DenseResult, generateDense } from './generate';
export type { DenseOptions } from './options';
