import { defineText, plural } from '../../../services/settings/language';

/** The words round a dial level's measures. The solver has the measures' own names. */
export const useDialText = defineText(
  {
    noTurns: 'It clears without a turn. Aim needles at other pieces to lock them in.',
    measures: 'Measures',
    overBudget: 'out of budget',
    audit: 'Fairness audit',
    passed: 'passed',
    failed: 'failed',
    requirements: {
      deadEnds: 'No dead ends',
      blindStates: 'Something is always free within one turn',
      opensBothWays: 'Either first turn frees a piece',
      firstTurn: 'The best first turn frees two or more',
      lockedShare: '70% to 90% of the pieces start locked',
    },
    bots: 'Turns that the bots need',
    bot: {
      right: ['Right', 'Always turns right.'],
      left: ['Left', 'Always turns left.'],
      peek: ['Peek', 'Turns the way that frees more.'],
    },
    atPar: (turns: number) => `${turns}, par`,
    steps: 'Pieces freed by each turn',
    freed: (turn: number, pieces: number) => `Turn ${turn} frees ${plural(pieces, 'piece')}`,
  },
  {
    noTurns: '不用转动就能清空。让指针对准别的棋子，把它们锁住。',
    measures: '指标',
    overBudget: '超出上限',
    audit: '公平性审核',
    passed: '通过',
    failed: '未通过',
    requirements: {
      deadEnds: '没有死局',
      blindStates: '最多转一次，总有棋子能走',
      opensBothWays: '第一次向左或向右转都能解放棋子',
      firstTurn: '最佳的第一转至少解放两枚棋子',
      lockedShare: '开局时 70% 至 90% 的棋子被锁住',
    },
    bots: '机器人需要转几次',
    bot: {
      right: ['向右', '总是向右转。'],
      left: ['向左', '总是向左转。'],
      peek: ['试探', '哪边解放得多就往哪边转。'],
    },
    atPar: (turns) => `${turns}，达标`,
    steps: '每次转动解放的棋子',
    freed: (turn, pieces) => `第 ${turn} 次转动解放 ${pieces} 枚棋子`,
  },
);
