import { defineText } from '../../../services/settings/language';
import type { Origin } from '../draft/origin';
import { useOptionText } from '../generate/option-text';

const listed = (parts: unknown[]) => parts.filter(Boolean).join(' · ');

/** Saving a level back into its maker's own file. */
export const useSaveBackText = defineText(
  {
    section: 'Your own file',
    origin: ({ file, number, info: { id } }: Origin) =>
      listed([number && `Level ${number}`, id && `id ${id}`, file]),
    note: 'The level keeps its id, its place and its own data, and is written in the file’s own format.',
    unsolvable: 'As it is, this level cannot be won.',
    title: 'Save back into the file',
    intro: (file = 'the file that holds this level') =>
      `Choose ${file} as it is now. You get a copy of it in which only this level has changed.`,
    before: 'In the file',
    after: 'Your draft',
    hasChanged:
      'The level in the file is not the one that you opened. Check that you mean to replace it.',
    fields: 'The board has changed, so these fields may no longer hold. What should each become?',
    choose: 'Choose…',
    actions: {
      keep: 'Keep the old value',
      drop: 'Leave it out',
      solution: 'A winning line',
      minMoves: 'The fewest moves',
      decoys: 'The decoys',
      typed: 'Another value',
    },
    newValue: (field: string) => `New value of ${field}`,
    nothingToKeep: 'A new arrow has no old value.',
    faults: {
      unreadable:
        'This file cannot be read and rewritten in the way that the level was opened. Choose another, or export the level instead.',
      'not-there': 'This file does not hold the level. Choose the file that it came from.',
      'lost-rule':
        'The draft has a tile, an arrow or a rule that this file’s format cannot hold. Take it out, or export the level instead.',
      'no-result': 'The solver has no such result for this draft. Choose another value.',
    },
    cannotHold: (names: string[]) =>
      `This file’s format cannot hold: ${names.join(', ').toLowerCase()}. Change the draft, or export the level instead.`,
    lost: {
      ...useOptionText.en.mechanics,
      stone: 'Stones',
      'not-square': 'A board that is not square',
      'turned-head': 'A head that points away from its body’s line',
      'own-body': 'A route across the arrow’s own body',
      'one-cell': 'Arrows of one cell',
    },
    download: 'Download the new file',
  },
  {
    section: '你的关卡文件',
    origin: ({ file, number, info: { id } }) =>
      listed([number && `第 ${number} 关`, id && `id ${id}`, file]),
    note: '关卡会保留 id、位置和自定义数据，并按原文件的格式写入。',
    unsolvable: '这一关目前无解。',
    title: '存回原文件',
    intro: (file = '含有这一关的文件') => `请选择最新的${file}。你会得到一份只改动了这一关的副本。`,
    before: '文件里的关卡',
    after: '你的草稿',
    hasChanged: '文件里的这一关与你打开时不同。请确认要替换它。',
    fields: '棋盘已改变，这些字段可能不再成立。它们各应如何处理？',
    choose: '请选择…',
    actions: {
      keep: '保留原值',
      drop: '去掉',
      solution: '一种解法',
      minMoves: '最少步数',
      decoys: '假出路数',
      typed: '其他值',
    },
    newValue: (field) => `${field} 的新值`,
    nothingToKeep: '新画的箭没有原值。',
    faults: {
      unreadable: '无法按打开这一关时的方式读取并改写这个文件。请另选文件，或改用导出。',
      'not-there': '这个文件里没有这一关。请选择它原来所在的文件。',
      'lost-rule': '草稿里有这种文件格式无法表示的地形、箭头或规则。请去掉它，或改用导出。',
      'no-result': '求解器无法为这份草稿给出这项结果。请另选一个值。',
    },
    cannotHold: (names) => `这种文件格式无法表示：${names.join('、')}。请修改草稿，或改用导出。`,
    lost: {
      ...useOptionText.zh.mechanics,
      stone: '石块',
      'not-square': '非正方形的棋盘',
      'turned-head': '与箭身走向不一致的箭头',
      'own-body': '穿过自己箭身的路线',
      'one-cell': '只占一格的箭',
    },
    download: '下载新文件',
  },
);
