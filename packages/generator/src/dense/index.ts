export { STYLES, type Style } from './carving/pattern';
export { decoysBand } from './decoys-band';
export { generateDense } from './generate';
export type { Mask } from './mask/mask';
export { maskFromPixels, type PixelOptions } from './mask/picture';
export type { Pixels } from './mask/raster';
export { parseMask } from './mask/text';
export type { DenseMechanics, DenseOptions, DenseSettings, DenseShape } from './options';
export type { DenseLevel, DenseMiss, DenseResult, DenseTrap } from './results';
