import type { GridFault } from '@arrow-exodus/codec';
import { defineText } from '../../../services/settings/language';
import { describeFault, useFaultText } from '../parts/fault-text';
import { useDesignerText } from '../parts/text';
import type { ImportFault } from '../worker/read-import';

const MOST_PROBLEMS = 20;

const GRID_FAULTS_IN_CHINESE: Record<GridFault, string> = {
  'no-rows': '棋盘一行也没有。',
  'no-arrows': '棋盘上没有箭头。请用 ^ > v < 来画。',
  'unknown-sign': '有不认识的符号。',
  'ragged-row': '这一行的长度与其他行不同。',
  'uneven-spaces': '格子之间要么都加空格，要么都不加；地面请写成“.”。',
  'blank-line': '这一行与上一行之间隔着空行。',
  'unclear-tail': '看不出这段箭身属于哪支箭。',
  'loose-tail': '这段箭身没有连到任何箭头。',
  'bad-note': '看不懂这条注记，或者它重复了。',
  'note-without-arrow': '注记所指的格子上没有箭头。格子写作 x,y，从 0,0 算起。',
  'bad-quotes': '引号里的内容不是有效的 JSON 字符串。',
  'bad-piece': '棋子的格子应写作 a1、a2 等，从 1 起连续编号，且不能重复。',
  'bad-needle': '每枚棋子需要恰好一个指针，写作“needles: a=0”，取值 0 至 5。',
};

/** The libraries speak English, so Chinese is put together from a fault's facts. */
function detailInChinese({ fault, problems = [], column, path, cell, found }: ImportFault): string {
  const place = [column && `第 ${column} 列`, path, cell && `格子 ${cell}`, found && `“${found}”`];
  const where = place.filter(Boolean).join('，');
  const broken = problems
    .slice(0, MOST_PROBLEMS)
    .map((problem) => `${problem.path}：${describeFault(useFaultText.zh, problem)}`);
  return [fault && GRID_FAULTS_IN_CHINESE[fault], where && `出错处：${where}`, ...broken]
    .filter(Boolean)
    .join('\n');
}

/** A share code's faults are worded where a broken link is. */
type Causes = Partial<Record<ImportFault['code'], string>>;

export const useImportText = defineText(
  {
    pasteLabel: 'Paste a link, a code, JSON or a text grid',
    open: 'Open',
    chooseFile: 'Choose a file',
    reading: 'Reading…',
    failed:
      'The reader could not be loaded, or stopped. That says nothing about your level. Check the connection and try again.',
    choose: 'Choose the level to open.',
    check: 'Check that this is your level.',
    openOnly: (name?: string, id?: string) =>
      name ? `Open “${name}”` : id ? `Open level ${id}` : 'Open this level',
    find: 'Find a number, id or name',
    earlier: 'Earlier levels',
    later: 'Later levels',
    range: (first: number, last: number, total: number): string =>
      total === 0 ? 'None found' : `${first}–${last} of ${total}`,
    numbered: (number: number) => `Level ${number}`,
    line: (line: number) => `Line ${line}: `,
    causes: {
      'not-a-level': 'No level was found. Expected a link, an AEX1: code, JSON or a text grid.',
      'not-text': 'This is not a text file, nor a PNG that the designer exported.',
      'bare-picture':
        'This picture carries no level. Some apps strip it: ask for the original file. To fill its shape with arrows, open it from the Generate tab.',
      'bad-grid': 'The text grid could not be read.',
      'bad-json': 'The JSON could not be read.',
      'bad-paths': 'The lists of cells could not be read this way.',
      'contradicted-options': 'This level does not fit the answers that the others fit.',
      'bad-encoding': 'The file is not UTF-8 or UTF-16 text.',
      'invalid-level': 'The level breaks the rules.',
      'too-large-to-draw': useDesignerText.en.tooLarge,
    } as Causes,
    unreadable: 'That could not be read.',
    // That one message ends in advice for a programmer.
    detail: ({ code, message = '' }: ImportFault) =>
      code === 'contradicted-options' ? '' : message,
    paths: 'These look like another game’s lists of cells. The file does not say how to read them.',
    proposed:
      'This file does not say how to read its lists of cells. The likeliest answers are filled in: change any that is wrong for your game.',
    questions: {
      cells: 'A pair of numbers is',
      head: 'The head is listed',
      ownBody: 'An arrow that meets its own body',
    },
    answers: {
      cells: { 'x-y': 'x, y', 'row-col': 'row, column' },
      head: { first: 'first', last: 'last' },
      ownBody: { passes: 'flies through', blocks: 'is blocked' },
    },
    ticks: {
      yUp: ['Rows count from the bottom', 'As in Unity.'],
      turnedHeads: ['Heads may be turned', 'A head need not point the way its body does.'],
    },
    likelier: {
      contradicted: 'The file does not fit these answers, but it fits others.',
      unwinnable: 'Read this way, no level can be won. Read another way, every level can.',
    },
    readItSo: 'Use those answers',
    unknownFields: (fields: string) =>
      `These fields are unknown here, and may be rules of your game: ${fields}. They are kept either way.`,
    affectPlay: 'Do they affect play?',
    fieldAnswers: { harmless: 'No', rules: 'Yes, or not sure' },
    noVerdict: 'A level that has them opens with no verdict.',
  },
  {
    pasteLabel: '粘贴链接、代码、JSON 或文本棋盘',
    open: '打开',
    chooseFile: '选择文件',
    reading: '正在读取…',
    failed: '读取程序没能加载，或中途停止了。这与你的关卡无关。请检查网络后重试。',
    choose: '请选择要打开的关卡。',
    check: '请确认这就是你的关卡。',
    openOnly: (name, id) => (name ? `打开“${name}”` : id ? `打开关卡 ${id}` : '打开这一关'),
    find: '按序号、id 或名称查找',
    earlier: '上一页',
    later: '下一页',
    range: (first, last, total) => (total === 0 ? '没有找到' : `${first}–${last}，共 ${total} 关`),
    numbered: (number) => `关卡 ${number}`,
    line: (line) => `第 ${line} 行：`,
    causes: {
      'not-a-level': '没有找到关卡。请提供链接、AEX1: 代码、JSON 或文本棋盘。',
      'not-text': '这不是文本文件，也不是设计器导出的 PNG。',
      'bare-picture':
        '这张图片里没有关卡。有些应用会把它去掉，请索取原始文件。若想用箭头填满它的形状，请在“生成”里打开它。',
      'bad-grid': '无法读取这个文本棋盘。',
      'bad-json': '无法读取这段 JSON。',
      'bad-paths': '按这种方式无法读取格子列表。',
      'contradicted-options': '这一关不适合其他关卡所用的读法。',
      'bad-encoding': '文件不是 UTF-8 或 UTF-16 文本。',
      'invalid-level': '关卡不符合规则。',
      'too-large-to-draw': useDesignerText.zh.tooLarge,
    },
    unreadable: '无法读取。',
    detail: detailInChinese,
    paths: '这像是其他游戏的格子列表，但文件没有说明该怎么读。',
    proposed: '文件没有说明该怎么读格子列表。已填好最可能的选项，与你的游戏不符的请改掉。',
    questions: { cells: '一对数字表示', head: '箭头排在列表的', ownBody: '箭碰到自己的箭身时' },
    answers: {
      cells: { 'x-y': 'x, y', 'row-col': '行, 列' },
      head: { first: '最前', last: '最后' },
      ownBody: { passes: '穿过', blocks: '被挡住' },
    },
    ticks: {
      yUp: ['行号从下往上数', '例如 Unity。'],
      turnedHeads: ['箭头可以拐向', '箭头不必与箭身的走向一致。'],
    },
    likelier: {
      contradicted: '文件与这些选项不符，但符合另一组选项。',
      unwinnable: '按这种读法，没有一关有解；换一种读法，每一关都有解。',
    },
    readItSo: '改用那组选项',
    unknownFields: (fields) =>
      `这里不认识这些字段，它们可能是你游戏里的规则：${fields}。无论如何都会保留。`,
    affectPlay: '它们影响玩法吗？',
    fieldAnswers: { harmless: '不影响', rules: '影响，或不确定' },
    noVerdict: '带有这些字段的关卡可以打开，但不会给出结论。',
  },
);
