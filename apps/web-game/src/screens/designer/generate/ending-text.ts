import { defineText, plural } from '../../../services/settings/language';
import { finePercent, percent, tenths } from '../parts/figures';
import type { Ending } from './use-generator';

/** How a job ended. */
export const useEndingText = defineText(
  {
    made: 'Done.',
    offers: 'Suggested edits',
    reached: {
      chapter: (found: number) =>
        `Done, but the nearest found is as hard as chapter ${found}. Stones, few exits and cracked walls make room for traps.`,
      grade: (found: number) => `Done, but the nearest found has grade ${found}.`,
      reasonerWin: (found: number) =>
        `Done, but that player wins ${finePercent(found)} of games on the nearest found.`,
      decoys: (found: number) =>
        `Done, but the nearest found has about ${tenths(found)} decoys. A larger shape has room for more, and another style may come nearer.`,
      traps: (found: number) => `Done, but the nearest found has ${plural(found, 'trap')}.`,
      fill: (found: number) => `Done, but arrows cover only ${percent(found)} of the shape.`,
    },
    missed: {
      mechanics: 'Done, but not every mechanic that you ticked found a place.',
      ungraded: 'Done, but the nearest found has a trap too deep for any grade.',
      finish: 'Done, at that difficulty. It is less tidy than a campaign level: see the Check tab.',
      other: 'Done. It is solvable, but only the nearest found to that difficulty.',
    },
    notes: {
      invalid: 'Mend the errors in the health check first.',
      'not-understood': 'The level has fields that may be rules. Answer the Check tab first.',
      unsolvable: 'The level must be solvable first.',
      'too-large': 'Out of budget: this level is too large to try edits on.',
      'bad-terrain': 'Give every portal its partner first.',
      'fill-size': 'Filling needs a board of at most 64 cells a side.',
      'dial-size': 'The generator needs a radius of 2 to 8, and at most 30 pieces.',
      'no-way-out':
        'No arrow could leave this terrain. Open a gap in the edge, or add a pit or a cracked wall.',
      'no-room': 'There is no room for more pieces.',
      blind: 'These pieces can leave a player with nothing free, and more pieces cannot mend that.',
      'none-harder': 'No small edit makes it harder. Unpin some cells, draw more, or try again.',
      'plain-file':
        'This level’s file holds only plain arrows, and they make no traps. For a board that is harder to scan, fill it with more decoys. To add traps all the same, tick a mechanic above.',
      'no-level': 'No level was found this time. Try again.',
      'fixed-stuck':
        'No level was found in which the pinned arrows, gates and one-use tiles all work. Unpin some, or open another way out.',
      clash: 'One-use tiles cannot share a level with steppers or sliders. Untick one of them.',
      'bad-traps':
        'Traps need cracked walls, one-use tiles or shutters among the mechanics, and no spinners, steppers or sliders. Shutters need at least one trap.',
      pinned: 'This replaces everything on the board. Take the pins out first.',
      'thin-shape': 'No arrow fits in this shape. Paint at least two cells side by side.',
      'not-a-picture': 'This file could not be read as a picture. Try a PNG, JPEG or SVG.',
      'no-shape':
        'No shape shows in this picture at this size. It needs a bold figure on a plain or clear background.',
      unchanged: 'There was nothing to add, so nothing was changed.',
      interrupted: 'Stopped, because the board changed.',
      cancelled: 'Cancelled. Nothing was changed.',
      failed:
        'The generator could not be loaded, or stopped. Nothing was changed. Check the connection and try again.',
    },
  },
  {
    made: '完成。',
    offers: '建议的改动',
    reached: {
      chapter: (found) =>
        `完成，但最接近的结果相当于第 ${found} 章。多些石块和裂墙、少些出口，更容易形成陷阱。`,
      grade: (found) => `完成，但最接近的结果推理级别为 ${found}。`,
      reasonerWin: (found) => `完成，但在最接近的结果中，这位玩家的胜率为 ${finePercent(found)}。`,
      decoys: (found) =>
        `完成，但最接近的结果约有 ${tenths(found)} 条假出路。形状越大，能容纳的越多；换个风格也可能更接近。`,
      traps: (found) => `完成，但最接近的结果有 ${found} 个陷阱。`,
      fill: (found) => `完成，但箭头只覆盖了形状的 ${percent(found)}。`,
    },
    missed: {
      mechanics: '完成，但勾选的机制没能全部用上。',
      ungraded: '完成，但最接近的结果有一个太深的陷阱，无法定级。',
      finish: '完成，难度符合要求，但不如战役关卡工整，详见“检查”。',
      other: '完成。关卡有解，但只是最接近该难度的结果。',
    },
    notes: {
      invalid: '请先改正健康检查中的错误。',
      'not-understood': '这一关有些字段可能是规则。请先到“检查”里处理。',
      unsolvable: '关卡必须先有解。',
      'too-large': '超出搜索上限：关卡太大，无法尝试改动。',
      'bad-terrain': '请先为每个传送门配对。',
      'fill-size': '填充要求棋盘每边不超过 64 格。',
      'dial-size': '生成器要求半径为 2 至 8，且棋子不超过 30 枚。',
      'no-way-out': '箭头无法离开这片地形。请在边缘留个缺口，或添加深坑、裂墙。',
      'no-room': '没有空间放更多棋子了。',
      blind: '现有棋子可能让玩家无子可走，添加棋子也无法补救。',
      'none-harder': '没有找到能加大难度的小改动。可以少钉几格、多画一些，或再试一次。',
      'plain-file':
        '这一关的文件只能表示普通箭，而普通箭不会形成陷阱。想让它更难找，可以用更多假出路重新填充；若仍要加入陷阱，请在上方勾选一种机制。',
      'no-level': '这次没有找到关卡，请再试一次。',
      'fixed-stuck':
        '没有找到能保留钉住的箭头、闸门和一次性机关的关卡。可以少钉几格，或再开一个出口。',
      clash: '一次性机关不能与步进箭或滑行箭同在一关，请取消其中一项。',
      'bad-traps':
        '陷阱要求机制里有裂墙、一次性机关或落闸，且没有旋转箭、步进箭或滑行箭。落闸至少需要一个陷阱。',
      pinned: '这会替换棋盘上的所有内容，请先拔掉图钉。',
      'thin-shape': '这个形状放不下箭头，请至少画两个相邻的格子。',
      'not-a-picture': '无法把这个文件当作图片读取，请试试 PNG、JPEG 或 SVG。',
      'no-shape': '在这个尺寸下看不出图片里的形状。图案要粗大，背景要单色或透明。',
      unchanged: '没有可添加的内容，草稿没有改动。',
      interrupted: '棋盘已改变，任务已停止。',
      cancelled: '已取消，草稿没有改动。',
      failed: '生成器没能加载，或中途停止了，草稿没有改动。请检查网络后重试。',
    },
  },
);

export function describeEnding(ending: Ending, t: typeof useEndingText.en): string {
  if (ending.kind === 'offers') return t.offers;
  if (ending.kind !== 'level') return t.notes[ending.kind === 'refused' ? ending.why : ending.kind];
  const { miss } = ending;
  if (!miss) return t.made;
  return 'found' in miss ? t.reached[miss.measure](miss.found) : t.missed[miss.measure];
}
