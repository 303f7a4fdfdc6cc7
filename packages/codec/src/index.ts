export { boardId } from './board-id';
export { decode, type EncodeOptions, encode } from './code/share-code';
export {
  CodecError,
  type CodecErrorCode,
  type CodecErrorDetails,
  type GridFault,
  type LostRule,
} from './error';
export type { EntrySource, LevelEntry } from './files/entry';
export {
  type CellOrder,
  cellOrderOf,
} from './files/file-terms';
export { readLevels, streamLevels } from './files/read-levels';
export { ReadingCheck, type ReadingQuestions } from './files/reading-check';
export { decodeText } from './files/text';
export { formatGrid, type GridOptions, parseGrid } from './grid/grid';
export { formatLike, type LevelFormat } from './like/level-format';
export type { FieldOptions, LikeOptions } from './like/own-fields';
export { resultsNeededBy } from './like/placeholders';
export type { NeededOption, PathOptions } from './path-options';
export { fromPaths } from './paths/from-paths';
export { type ExportOptions, exportLevel, type PathsJson, toPaths } from './paths/to-paths';
