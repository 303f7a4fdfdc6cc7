import { defineText } from '../../services/settings/language';

export const useBadLinkText = defineText(
  {
    badLink: 'This link does not open a level',
    causes: {
      'no-code':
        'There is no such page, and no level code in the link. A code starts with “AEX1:”.',
      'cut-off': 'The code is cut off: its end is missing. Ask for the whole link again.',
      'damaged-code':
        'The code is damaged: some of its characters have changed. Ask for the link again.',
      'newer-code':
        'The code was made by a newer version of the game. Reload, and choose Update when it is offered.',
      'several-codes': 'The link holds more than one level code. Open them one at a time.',
      'too-large': 'The level is larger than the game can open.',
      'invalid-level': 'The code was read, but the level in it breaks the rules.',
    } as Record<string, string | undefined>,
    unreadable: 'The code could not be read.',
    details: 'Details',
    python: 'Codes from the Python game of the same name look alike, but are not supported.',
    paste: 'Paste a link or a code',
    open: 'Open',
  },
  {
    badLink: '这个链接打不开关卡',
    causes: {
      'no-code': '没有这个页面，链接里也没有关卡代码。代码以“AEX1:”开头。',
      'cut-off': '代码不完整，结尾缺失。请让对方重新发送完整链接。',
      'damaged-code': '代码已损坏，有字符被改动了。请让对方重新发送链接。',
      'newer-code': '这段代码来自更新版本的游戏。请重新加载，出现提示时选择“更新”。',
      'several-codes': '链接里有不止一段关卡代码，请逐个打开。',
      'too-large': '这个关卡太大，游戏无法打开。',
      'invalid-level': '代码可以读取，但其中的关卡不符合规则。',
    },
    unreadable: '无法读取这段代码。',
    details: '技术细节（英文）',
    python: '同名 Python 游戏的代码看起来相似，但不受支持。',
    paste: '粘贴链接或代码',
    open: '打开',
  },
);
