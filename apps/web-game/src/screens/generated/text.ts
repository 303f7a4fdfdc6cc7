import { defineText } from '../../services/settings/language';

const DAY = { weekday: 'long', day: 'numeric', month: 'long' } as const;
const MONTH = { month: 'long', year: 'numeric' } as const;

const dateIn = (locale: string, parts: Intl.DateTimeFormatOptions) => (date: string) =>
  new Date(`${date}T12:00`).toLocaleDateString(locale, parts);

export const useGeneratedText = defineText(
  {
    daily: 'Daily puzzle',
    date: dateIn('en-GB', DAY),
    month: dateIn('en-GB', MONTH),
    weekdays: ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'],
    pastDailies: 'Past dailies',
    pastMotto: 'Easiest on Monday, hardest on Sunday',
    earlierMonth: 'Earlier month',
    laterMonth: 'Later month',
    begun: 'in progress',
    tomorrow: 'A new puzzle comes tomorrow.',
    endless: 'Endless',
    endlessMotto: 'New levels, made as you play',
    difficulties: { gentle: 'Gentle', tricky: 'Tricky', hard: 'Hard', fiendish: 'Fiendish' },
    like: (chapter: number) => `Like chapter ${chapter}`,
    size: (width: number, height: number) => `${width} × ${height} cells`,
    about: {
      flight: 'Small boards on which order is everything.',
      dense: 'No move can lose, but many arrows only look free.',
      dial: 'Free the pieces in as few turns as you can.',
    },
    likeMasters: 'As deep as Masters',
    making: 'Making a level…',
    proved: 'Every level is proved solvable before you see it.',
    failures: {
      'no-level': 'No level came out good enough this time.',
      'no-worker': 'The level maker did not load. Check your connection.',
    },
    solved: 'Solved',
    notOut: 'This puzzle is not out yet',
    todays: 'Today’s puzzle',
    retry: 'Try again',
    skip: 'Skip to another level',
  },
  {
    daily: '每日一题',
    date: dateIn('zh-Hans', DAY),
    month: dateIn('zh-Hans', MONTH),
    weekdays: ['一', '二', '三', '四', '五', '六', '日'],
    pastDailies: '往期题目',
    pastMotto: '周一最简单，周日最难',
    earlierMonth: '上个月',
    laterMonth: '下个月',
    begun: '进行中',
    tomorrow: '明天会有新的题目。',
    endless: '无尽模式',
    endlessMotto: '边玩边生成的新关卡',
    difficulties: { gentle: '轻松', tricky: '巧妙', hard: '困难', fiendish: '烧脑' },
    like: (chapter) => `相当于第 ${chapter} 章`,
    size: (width, height) => `${width} × ${height} 格`,
    about: {
      flight: '棋盘虽小，顺序决定一切。',
      dense: '没有死局，但许多箭只是看起来能飞。',
      dial: '用尽量少的转动让棋子脱身。',
    },
    likeMasters: '深度堪比大师关',
    making: '正在生成关卡……',
    proved: '每一关都经过验证，保证有解。',
    failures: {
      'no-level': '这次没能生成合格的关卡。',
      'no-worker': '关卡生成器没能加载，请检查网络。',
    },
    solved: '已完成',
    notOut: '这一天的题目还没有发布',
    todays: '今天的题目',
    retry: '再试一次',
    skip: '跳过，换一关',
  },
);
