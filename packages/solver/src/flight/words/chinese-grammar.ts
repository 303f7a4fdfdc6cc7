import type { Cell } from '@arrow-exodus/core';
import { type ArrowKind, type Joint, type Names, runOf, type Thing } from './language';

export const NOUNS: Record<Thing | ArrowKind, string> = {
  arrow: '箭头',
  spinner: '旋转箭',
  stepper: '步进箭',
  slider: '滑行箭',
  pair: '双子箭',
  wall: '裂墙',
  tile: '一次性地块',
  stone: '石块',
  gate: '闸门',
  shutter: '落闸',
  cell: '格子',
};

export function list(items: readonly (string | number)[], joint: Joint = 'and'): string {
  const last = `${items[items.length - 1]}`;
  return items.length === 1
    ? last
    : `${items.slice(0, -1).join('、')}${joint === 'or' ? '或' : '和'}${last}`;
}

export function movesText(moves: readonly number[], joint: Joint = 'and'): string {
  return `第${runOf(moves)?.join('至') ?? list(moves, joint)}步`;
}

/** A wall is broken, and a tile is used up. */
export const verbFor = (cells: readonly Cell[], names: Names) =>
  names.thingOn(cells) === 'wall' ? '撞碎' : '用掉';
