import { defineText } from '../../services/settings/language';

export const useCheatText = defineText(
  {
    title: 'Cheat console',
    noRecord:
      'A clear sets no record if you were shown the moves, or if your stars have not opened its chapter.',
    unlock: 'Unlock every chapter',
    addStardust: (amount: number) => `Add ${amount} stardust`,
    goTo: 'Go to level',
    example: 'Level: 3-7, or dial 2-1',
    go: 'Go',
    noSuchLevel: 'There is no such level. Try 3-7, dial 2-1, masters 1-4 or pictures 2-9.',
    showSafe: 'Show safe moves',
    playSolution: 'Play the solution',
    noSolution: 'No solution was found.',
  },
  {
    title: '作弊控制台',
    noRecord: '看过走法的通关，或尚未用星星开启的章节，都不计入记录。',
    unlock: '解锁所有章节',
    addStardust: (amount) => `增加 ${amount} 星尘`,
    goTo: '跳转到关卡',
    example: '关卡：3-7 或 转盘 2-1',
    go: '前往',
    noSuchLevel: '没有这一关。试试 3-7、转盘 2-1、大师 1-4 或 图画 2-9。',
    showSafe: '显示安全走法',
    playSolution: '自动演示解法',
    noSolution: '没有找到解法。',
  },
);
