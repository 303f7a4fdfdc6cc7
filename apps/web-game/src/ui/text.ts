import { defineText } from '../services/settings/language';

export const useUiText = defineText(
  {
    gameName: 'Arrow Exodus',
    back: 'Back',
    home: 'Home',
    close: 'Close',
    cancel: 'Cancel',
    copied: 'Copied',
    copyByHand: 'Copy this:',
    stars: (count: number) => `${count} of 3 stars`,
    starTotal: (count: number, of?: number) => `Stars: ${count}${of ? ` of ${of}` : ''}`,
    stardust: 'Stardust',
    chart: {
      safe: 'safe',
      fatal: 'fatal',
      tight: 'tight step',
      step: (step: number, safe: string, width: string, tight: boolean) =>
        `Step ${step}: ${safe} of ${width} moves safe${tight ? ', tight' : ''}`,
    },
  },
  {
    gameName: '箭矢出逃',
    back: '返回',
    home: '主页',
    close: '关闭',
    cancel: '取消',
    copied: '已复制',
    copyByHand: '请复制：',
    stars: (count) => `${count} 星（满 3 星）`,
    starTotal: (count, of) => `${count} 星${of ? `（共 ${of} 星）` : ''}`,
    stardust: '星尘',
    chart: {
      safe: '安全',
      fatal: '致命',
      tight: '险步',
      step: (step, safe, width, tight) =>
        `第 ${step} 步：${width} 种走法中 ${safe} 种安全${tight ? '，险步' : ''}`,
    },
  },
);
