export type { Bounds } from './geometry/plane';
export type { LevelInput } from './picture/check';
export type { Mark, RingMark, Tone } from './picture/mark';
export type { Look, PictureOptions } from './picture/pen';
export { THEMES, type Theme, type ThemeChoice } from './picture/theme';
export { type SheetOptions, toSheet } from './still/to-sheet';
export { type SvgOptions, toSvg } from './still/to-svg';
