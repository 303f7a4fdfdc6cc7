import type { Blocker, Level } from '@arrow-exodus/core';
import { aPreset } from '../picture/check';
import { WORDS, type Words } from '../words/words';

const en = {
  show: 'Show what is in the way',
  undo: 'Undo',
  restart: 'Restart',
  left: 'Turn left',
  right: 'Turn right',
  lives: (count: number) => (count === 1 ? '1 life' : `${count} lives`),
  remaining: (count: number, rules: Level['rules']) =>
    `${count} ${rules === 'dial' ? 'piece' : 'arrow'}${count === 1 ? '' : 's'} left`,
  won: 'Cleared!',
  lost: 'Out of lives.',
  stuck: 'Nothing can move. Undo, or restart.',
  needs: (count: number) => `Locked. Clear ${count} more first.`,
  blockedBy: {
    arrow: 'Blocked by the marked arrow.',
    piece: 'Blocked by the marked piece.',
    stone: 'Blocked by stone.',
    gate: 'Blocked by a closed gate.',
    endless: 'Its route never ends.',
    revisit: 'It would enter the marked cell twice.',
  } satisfies Record<Blocker['kind'] | 'piece', string>,
  badLevel: (cause: string) => `This level cannot be shown: ${cause}`,
};

/** All that the element says: the board's words, and those of its buttons and status line. */
export type ElementWords = Words & Readonly<typeof en>;

const zh: typeof en = {
  show: '查看被什么挡住',
  undo: '撤销',
  restart: '重来',
  left: '左转',
  right: '右转',
  lives: (count) => `${count} 条命`,
  remaining: (count, rules) => `还剩 ${count} ${rules === 'dial' ? '枚棋子' : '支箭'}`,
  won: '过关！',
  lost: '生命用完了。',
  stuck: '无路可走了。请撤销或重来。',
  needs: (count) => `已上锁，还需清除 ${count} 支。`,
  blockedBy: {
    arrow: '被标出的箭头挡住了。',
    piece: '被标出的棋子挡住了。',
    stone: '被石块挡住了。',
    gate: '被关着的门挡住了。',
    endless: '它的路线没有尽头。',
    revisit: '它会两次进入标出的格子。',
  },
  badLevel: (cause) => `无法显示此关卡：${cause}`,
};

const someWords = aPreset({ en: { ...WORDS.en, ...en } });

/** Chinese for a language tag that is and English for any other, with a page's own words over them. */
export function wordsIn(language: string, own: Partial<ElementWords>): ElementWords {
  const isChinese = /^zh\b/i.test(language);
  return { ...(isChinese ? { ...WORDS.zh, ...zh } : { ...WORDS.en, ...en }), ...own };
}

/** Refuses a word that the element does not have. */
export const checkWords = (own: Partial<ElementWords>) => someWords(own ?? {}, 'words');

/** Those that the board itself says. */
export const boardWordsOf = (words: ElementWords): Partial<Words> =>
  Object.fromEntries(Object.entries(words).filter(([name]) => name in WORDS.en));
