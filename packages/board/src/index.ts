export { createBoard } from './live/board';
export type { BoardHandle, BoardOptions, CellEvent } from './live/options';
export type { LevelInput } from './picture/check';
export type { Mark, RingMark, Tone } from './picture/mark';
export type { Look, PictureOptions } from './picture/pen';
export { THEMES, type Theme, type ThemeChoice } from './picture/theme';
export { type DescribeOptions, describeCell, describePlace, describeTile } from './words/describe';
export { WORDS, type Words, type WordsChoice } from './words/words';
