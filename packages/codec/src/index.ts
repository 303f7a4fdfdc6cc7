export { decode, encode } from './code/share-code';
export { CodecError, type CodecErrorCode, type CodecErrorDetails, type GridFault } from './error';
export type { LevelEntry, Reading } from './files/entry';
export { readLevels, streamLevels } from './files/read-levels';
export { decodeText } from './files/text';
export { formatGrid, type GridOptions, parseGrid } from './grid/grid';
export { fromPaths } from './paths/from-paths';
export { type PathOptions, pathFlags } from './paths/options';
export { type PathsJson, toPaths } from './paths/to-paths';
