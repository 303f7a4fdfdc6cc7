import { defineText, plural } from '../../../services/settings/language';

export const useLibraryText = defineText(
  {
    empty: 'Nothing is saved yet. Levels that you save are kept in this browser.',

    flight: (width: number, height: number, arrows: number) =>
      `${width}×${height} · ${plural(arrows, 'arrow')}`,
    dial: (pieces: number) => `Dial · ${plural(pieces, 'piece')}`,
    inHand: 'open now',
    best: 'Best',
    turns: (turns: number) => plural(turns, 'turn'),
    open: (name: string) => `Open ${name}`,
    rename: (name: string) => `Rename ${name}`,
    duplicate: (name: string) => `Duplicate ${name}`,
    remove: (name: string) => `Delete ${name}`,
    newName: 'New name',
    copyName: (name: string, number: number) => `${name} (${number + 1})`,
    removed: (name: string) => `Deleted “${name}”`,
    undo: 'Undo',
  },
  {
    empty: '还没有保存任何关卡。保存的关卡会留在这个浏览器里。',

    flight: (width, height, arrows) => `${width}×${height} · ${arrows} 支箭`,
    dial: (pieces) => `转盘 · ${pieces} 枚棋子`,
    inHand: '正在编辑',
    best: '最佳',
    turns: (turns) => `转 ${turns} 次`,
    open: (name) => `打开 ${name}`,
    rename: (name) => `重命名 ${name}`,
    duplicate: (name) => `复制 ${name}`,
    remove: (name) => `删除 ${name}`,
    newName: '新名称',
    copyName: (name, number) => `${name}（${number + 1}）`,
    removed: (name) => `已删除“${name}”`,
    undo: '撤销',
  },
);
