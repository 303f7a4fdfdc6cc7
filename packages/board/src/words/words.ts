import type { Cell, Direction } from '@arrow-exodus/core';
import { aPreset } from '../picture/check';

const ZH_DIRECTIONS = { up: '上', right: '右', down: '下', left: '左' };

const en = {
  board: 'Puzzle board',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  zoomToFit: 'Show the whole board',
  comma: ', ',
  place: ([x, y]: Cell) => `column ${x + 1} row ${y + 1}`,
  kinds: {
    plain: 'Arrow',
    spinner: 'Spinner',
    stepper: 'Stepper',
    long: 'Long arrow',
    slider: 'Slider',
  },
  points: (dir: Direction) => `points ${dir}`,
  next: (dir: Direction) => `next ${dir}`,
  steps: (count: number) => `hops ${count}`,
  body: (places: string) => `body on ${places}`,
  bodyOf: (place: string) => `body of the arrow at ${place}`,
  twin: (place: string) => `twin of ${place}`,
  locked: (count: number) => `locked until ${count} more cleared`,
  key: (label: string) => `carries key ${label}`,
  oneUse: (tile: string) => `one-use ${tile}`,
  gate: (key: string, shuts: boolean, closed: boolean) =>
    `${closed ? 'closed' : 'open'} ${shuts ? 'shutter' : 'gate'} of key ${key}`,
  floor: 'floor',
  stone: 'stone',
  wall: 'cracked wall',
  pit: 'pit',
  risingMirror: 'mirror, rising to the right',
  fallingMirror: 'mirror, falling to the right',
  deflector: (dir: Direction) => `deflector ${dir}`,
  portal: (digit: string) => `portal ${digit}`,
  terrain: 'The board, cell by cell',
  needles: ['right', 'down-right', 'down-left', 'left', 'up-left', 'up-right'],
  hexPlace: (row: number, place: number) => `row ${row} cell ${place}`,
  piece: (piece: number, needle: string, places: string) =>
    `Piece ${piece + 1}, points ${needle}, on ${places}`,
};

/** All that a board says, nearly all of it to screen readers. */
export type Words = Readonly<typeof en>;

const zh: Words = {
  board: '棋盘',
  zoomIn: '放大',
  zoomOut: '缩小',
  zoomToFit: '显示整个棋盘',
  comma: '，',
  place: ([x, y]) => `第 ${x + 1} 列第 ${y + 1} 行`,
  kinds: { plain: '箭头', spinner: '旋转箭', stepper: '步进箭', long: '长箭', slider: '滑行箭' },
  points: (dir) => `朝${ZH_DIRECTIONS[dir]}`,
  next: (dir) => `下一拍朝${ZH_DIRECTIONS[dir]}`,
  steps: (count) => `每次走 ${count} 格`,
  body: (places) => `箭身位于${places}`,
  bodyOf: (place) => `${place}长箭的箭身`,
  twin: (place) => `与${place}互为双子`,
  locked: (count) => `再清除 ${count} 支后解锁`,
  key: (label) => `带着钥匙 ${label}`,
  oneUse: (tile) => `一次性${tile}`,
  gate: (key, shuts, closed) =>
    `钥匙 ${key} 的${shuts ? '落闸' : '闸门'}，${closed ? '已关闭' : '开着'}`,
  floor: '地面',
  stone: '石块',
  wall: '裂墙',
  pit: '深坑',
  risingMirror: '镜子，右端朝上',
  fallingMirror: '镜子，右端朝下',
  deflector: (dir) => `向${ZH_DIRECTIONS[dir]}导向板`,
  portal: (digit) => `${digit} 号传送门`,
  terrain: '棋盘逐格说明',
  needles: ['右', '右下', '左下', '左', '左上', '右上'],
  hexPlace: (row, place) => `第 ${row} 行第 ${place} 格`,
  piece: (piece, needle, places) => `${piece + 1} 号棋子，朝${needle}，位于${places}`,
};

/** The board's words in English and in Chinese. Spread one to change some. */
export const WORDS: { readonly en: Words; readonly zh: Words } = { en, zh };

/** A language's name, or the words that differ from the English ones. */
export type WordsChoice = keyof typeof WORDS | Partial<Words>;

export const aWordsChoice = aPreset(WORDS);

export function wordsOf(choice: WordsChoice = 'en'): Words {
  return typeof choice === 'string' ? WORDS[choice] : { ...en, ...choice };
}
