import { defineText, plural } from '../../services/settings/language';

export const useSettingsText = defineText(
  {
    title: 'Settings',
    language: 'Language',
    theme: 'Theme',
    themes: { system: 'Auto', light: 'Light', dark: 'Dark' },
    sound: 'Sound',
    switches: { on: 'On', off: 'Off' },
    lives: 'Lives',
    livesOptions: { three: 'Three', unlimited: 'Unlimited' },
    livesAbout: 'A game begun with unlimited lives keeps them until you restart it.',
    motion: 'Motion',
    motions: { system: 'Auto', reduced: 'Reduced' },
    progress: 'Your progress',
    privacy:
      'It stays in this browser: there is no account, no server and no tracking. An export holds My Levels too. Importing keeps the best of both saves.',
    export: 'Export to a file',
    import: 'Import a file',
    imported: (stars: number, levels: number) =>
      `Imported. You now have ${plural(stars, 'star')}, and ${plural(levels, 'level')} in My Levels.`,
    faults: {
      partial: 'Part of that file was damaged, and was left out.',
      corrupt: 'That file is not an Arrow Exodus save, or it is damaged. Nothing was changed.',
      'not-kept':
        'Storage is full or blocked, so the import was not all kept. Hold on to the file.',
      newer: 'That save is from a newer version of the game. Nothing was changed.',
    },
    persistent: 'This browser has promised to keep it until you clear the site’s data.',
    atRisk:
      'This browser may clear it: Safari does after seven days without a visit, and others when space runs low. An installed app may also start empty. To carry progress over, export it here and import it there.',
    playLog: 'Play log',
    playLogAbout:
      'Notes how long each level took you, with undos, hints and the result, for level makers to study. It stays in this browser unless you export it.',
    exportLog: (count: number) => `Export ${plural(count, 'play')}`,
    clearLog: 'Clear the log',
    logCleared: 'The play log was cleared',
    undo: 'Undo',
    keptAside: 'This data could not be read in full, and was kept aside untouched:',
  },
  {
    title: '设置',
    language: '语言',
    theme: '主题',
    themes: { system: '自动', light: '浅色', dark: '深色' },
    sound: '声音',
    switches: { on: '开', off: '关' },
    lives: '生命',
    livesOptions: { three: '三条', unlimited: '无限' },
    livesAbout: '以无限生命开始的对局，在重来之前仍是无限生命。',
    motion: '动画',
    motions: { system: '自动', reduced: '减少' },
    progress: '你的进度',
    privacy:
      '进度只保存在这个浏览器里：没有账号，没有服务器，也没有跟踪。导出的文件也包含“我的关卡”，导入时会保留两份存档中更好的成绩。',
    export: '导出到文件',
    import: '从文件导入',
    imported: (stars, levels) =>
      `已导入。你现在有 ${stars} 颗星，“我的关卡”里有 ${levels} 个关卡。`,
    faults: {
      partial: '这个文件有一部分已经损坏，损坏的部分没有导入。',
      corrupt: '这个文件不是本游戏的存档，或者已经损坏。现有进度没有改动。',
      'not-kept': '存储已满或被禁用，导入的内容没能全部保存。请留好这个文件。',
      newer: '这份存档来自更新版本的游戏。现有进度没有改动。',
    },
    persistent: '这个浏览器已承诺保留进度，除非你清除本站数据。',
    atRisk:
      '这个浏览器可能清除进度：Safari 会在七天未访问后清除，其他浏览器则在空间不足时清除。安装后的应用也可能从零开始。要带走进度，请在这里导出，再到那边导入。',
    playLog: '游玩记录',
    playLogAbout:
      '记下每关的用时、撤销、提示和结果，供关卡作者研究。除非你导出，它只留在这个浏览器里。',
    exportLog: (count) => `导出 ${count} 条记录`,
    clearLog: '清空记录',
    logCleared: '游玩记录已清空',
    undo: '撤销',
    keptAside: '以下存档无法完整读取，已原样另存：',
  },
);
