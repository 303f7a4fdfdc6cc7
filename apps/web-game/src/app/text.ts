import { defineText } from '../services/settings/language';

export const useAppText = defineText(
  {
    troubles: {
      blocked:
        'This browser blocks storage, so progress will be lost when you leave. You can export it in Settings.',
      full: 'Storage is full, so new progress is not being saved. You can export it in Settings.',
      damaged: 'Some saved data was damaged, and the rest was kept. See Settings.',
      corrupt: 'Saved data could not be read. It has been kept aside, untouched: see Settings.',
      newer:
        'Your saved data is from a newer version of the game. It has been kept aside, untouched: see Settings.',
    },
    newVersion: 'A new version is ready.',
    update: 'Update',
    mayBeCleared:
      'This browser clears your progress after seven days without a visit. Export a copy to keep it, or to carry it into the installed app.',
    startsEmpty: 'Played in the browser before? Export your progress there, and import it here.',
    settings: 'Settings',
    crashed: 'This page could not be shown',
    crashedBody: 'Your progress is safe. If you are offline, connect once and reload.',
    reload: 'Reload',
  },
  {
    troubles: {
      blocked: '浏览器禁止了存储，离开后进度会丢失。可以在设置中导出进度。',
      full: '存储空间已满，新的进度无法保存。可以在设置中导出进度。',
      damaged: '存档有一部分损坏，其余部分已保留。原始数据见设置。',
      corrupt: '存档无法读取，已原样另存，详见设置。',
      newer: '存档来自更新版本的游戏，已原样另存，详见设置。',
    },
    newVersion: '新版本已就绪。',
    update: '更新',
    mayBeCleared:
      '七天未访问，这个浏览器就会清除你的进度。请导出一份备份，也可以把它导入安装后的应用。',
    startsEmpty: '之前在浏览器里玩过？请在那里导出进度，再到这里导入。',
    settings: '设置',
    crashed: '无法显示这个页面',
    crashedBody: '你的进度没有丢失。如果处于离线状态，请联网后重新加载。',
    reload: '重新加载',
  },
);
