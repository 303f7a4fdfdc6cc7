import { defineText } from '../../services/settings/language';

export const useRulesText = defineText(
  {
    title: 'How to play',
    subtitle: 'Every board here can be played',
    example: (name: string) => `Example: ${name}`,
    reset: (name: string) => `Reset the example: ${name}`,
    cleared: 'Cleared!',
    stuck: 'Nothing can move now. Reset, and try another order.',
    sections: [
      [
        'Touch',
        'Press to select and release to fire. Slide off to cancel, at no cost. Pinch or scroll to zoom a big board, and drag to move it.',
      ],
      [
        'Losing',
        'A move can lose long before it shows, and the game will not tell you. When nothing can move, it shows the move that lost and why, and offers to rewind.',
      ],
      [
        'Stars',
        'One for a clear. Two without hints. Three without hints, undo or a lost life, and on the dial within par. A restart forgives all but hints.',
      ],
      [
        'Stardust',
        'Each new star earns stardust, and hints spend it. Stars open chapters, and you may always skip two levels in each.',
      ],
    ],
    keyboard: 'Keyboard',
    keys: [
      ['← ↑ → ↓', 'Choose an arrow'],
      ['Enter', 'Fire'],
      ['Q E', 'Turn the dial'],
      ['Z Y', 'Undo, redo'],
      ['R', 'Restart'],
      ['H', 'Hint'],
      ['M', 'Mute'],
      ['+ −', 'Zoom'],
      ['Shift Shift', 'Cheat console'],
    ],
  },
  {
    title: '玩法说明',
    subtitle: '这里的每个棋盘都可以试玩',
    example: (name) => `示例：${name}`,
    reset: (name) => `重置示例：${name}`,
    cleared: '通关！',
    stuck: '已经无路可走。重置后换个顺序试试。',
    sections: [
      ['操作', '按下选中，松开发射；滑开即可取消，不扣生命。大棋盘可以双指或滚轮缩放，拖动平移。'],
      [
        '输棋',
        '有些棋走错后很久才看得出来，游戏不会当场提醒。无路可走时，它会指出输在哪一步、为什么，并让你退回去。',
      ],
      [
        '星星',
        '通关得一星；不用提示得两星；不用提示、不撤销、不丢命得三星，转盘还须不超过标准转数。重来会清除提示以外的所有记录。',
      ],
      ['星尘', '每颗新星都会带来星尘，提示则消耗星尘。星星用来开启章节，每章总可以跳过两关。'],
    ],
    keyboard: '键盘',
    keys: [
      ['← ↑ → ↓', '选择箭头'],
      ['Enter', '发射'],
      ['Q E', '转动转盘'],
      ['Z Y', '撤销、重做'],
      ['R', '重来'],
      ['H', '提示'],
      ['M', '静音'],
      ['+ −', '缩放'],
      ['Shift Shift', '作弊控制台'],
    ],
  },
);
