export { generateDense } from './generate';
export { type Mask, parseMask } from './mask/mask';
export { maskFromPixels, type PixelOptions, type Pixels } from './mask/pixels';
export type {
  DenseMechanics,
  DenseOptions,
  DenseOrder,
  DenseSettings,
  MaskOptions,
} from './options';
export type { DenseLevel, DenseMiss, DenseResult, DenseTrap } from './results';
