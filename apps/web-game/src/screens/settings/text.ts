import { defineText, plural } from '../../services/settings/language';

export const useSettingsText = defineText(
  {
    title: 'Settings',
    language: 'Language',
    theme: 'Theme',
    themes: { system: 'Auto', light: 'Light', dark: 'Dark' },
    sound: 'Sound',
    sounds: { on: 'On', off: 'Off' },
    lives: 'Lives',
    livesOptions: { three: 'Three', unlimited: 'Unlimited' },
    motion: 'Motion',
    motions: { system: 'Auto', reduced: 'Reduced' },
    progress: 'Your progress',
    privacy:
      'It stays in this browser: there is no account, no server and no tracking. An export holds My Levels too. Importing keeps the best of both saves.',
    export: 'Export to a file',
    import: 'Import a file',
    imported: (stars: number, levels: number) =>
      `Imported. You now have ${plural(stars, 'star')}, and ${plural(levels, 'level')} in My Levels.`,
    refused: {
      corrupt: 'That file is not an Arrow Exodus save, or it is damaged. Nothing was changed.',
      newer: 'That save is from a newer version of the game. Nothing was changed.',
    },
    keptAside: 'This data could not be read, and was kept aside untouched:',
  },
  {
    title: '设置',
    language: '语言',
    theme: '主题',
    themes: { system: '自动', light: '浅色', dark: '深色' },
    sound: '声音',
    sounds: { on: '开', off: '关' },
    lives: '生命',
    livesOptions: { three: '三条', unlimited: '无限' },
    motion: '动画',
    motions: { system: '自动', reduced: '减少' },
    progress: '你的进度',
    privacy:
      '进度只保存在这个浏览器里：没有账号，没有服务器，也没有跟踪。导出的文件也包含“我的关卡”，导入时会保留两份存档中更好的成绩。',
    export: '导出到文件',
    import: '从文件导入',
    imported: (stars, levels) =>
      `已导入。你现在有 ${stars} 颗星，“我的关卡”里有 ${levels} 个关卡。`,
    refused: {
      corrupt: '这个文件不是本游戏的存档，或者已经损坏。现有进度没有改动。',
      newer: '这份存档来自更新版本的游戏。现有进度没有改动。',
    },
    keptAside: '以下存档无法读取，已原样另存：',
  },
);
