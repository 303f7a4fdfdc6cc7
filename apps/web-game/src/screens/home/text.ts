import { defineText } from '../../services/settings/language';

export const useHomeText = defineText(
  {
    motto: 'Tap an arrow and it flies. Find the order that frees them all.',
    play: 'Play',
    continue: 'Continue',
    shared: 'Shared level',
    daily: 'Daily',
    dailyWaiting: 'New today',
    endless: 'Endless',
    endlessShort: 'Four difficulties',
    more: 'More',
    rules: 'Rules',
    designer: 'Designer',
    settings: 'Settings',
    otherLanguage: '中文',
  },
  {
    motto: '轻点箭头，它就飞走。找出让所有箭头脱身的顺序。',
    play: '开始游戏',
    continue: '继续',
    shared: '分享的关卡',
    daily: '每日一题',
    dailyWaiting: '今日新题',
    endless: '无尽模式',
    endlessShort: '四种难度',
    more: '更多',
    rules: '玩法',
    designer: '设计器',
    settings: '设置',
    otherLanguage: 'English',
  },
);
