// Each measure's name and meaning, once, for help texts, reports and the designer.

/** A measure in words. */
interface MeasureWords {
  /** As a heading, such as `Search effort`. */
  readonly name: string;
  /** A short definition, with no capital and no full stop. */
  readonly meaning: string;
}

/**
 * By a measure's field in results, its name and meaning in English and Chinese. A dial level's
 * `waves` is another measure than a flight level's, and is here as `dialWaves`.
 *
 * @example
 * MEASURES.decoys.en.name; // 'Decoys'
 */
export const MEASURES = {
  arrows: {
    en: { name: 'Arrows', meaning: 'the number of arrows on the board' },
    zh: { name: '箭头数', meaning: '棋盘上箭头的数量' },
  },
  minMoves: {
    en: { name: 'Fewest moves', meaning: 'the fewest moves that win' },
    zh: { name: '最少步数', meaning: '通关最少需要的步数' },
  },
  decoys: {
    en: { name: 'Decoys', meaning: 'blocked arrows that look free, as met in one game' },
    zh: { name: '假出路', meaning: '一局中会遇到多少支看似能走、实则被挡的箭' },
  },
  searchEffort: {
    en: {
      name: 'Search effort',
      meaning: 'arrows that a player looks at to find one that can move',
    },
    zh: { name: '搜寻量', meaning: '平均要看几支箭，才能找到一支能走的' },
  },
  freeAtStart: {
    en: { name: 'Free at the start', meaning: 'legal moves at the start' },
    zh: { name: '开局可走', meaning: '第一步就能走的箭头数' },
  },
  waves: {
    en: { name: 'Waves', meaning: 'rounds needed if all free arrows leave at once' },
    zh: { name: '轮数', meaning: '每轮让所有能走的箭同时飞走，需要几轮' },
  },
  width: {
    en: { name: 'Mean width', meaning: 'legal moves on an average step' },
    zh: { name: '平均宽度', meaning: '平均每一步有几种走法' },
  },
  safety: {
    en: {
      name: 'Safety',
      meaning: 'the share of legal moves that can still win, on an average step',
    },
    zh: { name: '安全率', meaning: '平均每一步中，仍能获胜的走法所占比例' },
  },
  tightShare: {
    en: {
      name: 'Tight share',
      meaning: 'the share of steps on which at least half the legal moves lose',
    },
    zh: { name: '险步占比', meaning: '至少一半走法会输的步数所占比例' },
  },
  freshShare: {
    en: {
      name: 'Fresh share',
      meaning: 'the share of steps that are tight and offer a new way to lose',
    },
    zh: { name: '新险步占比', meaning: '带来新陷阱的险步所占比例' },
  },
  tightFloor: {
    en: { name: 'Tight floor', meaning: 'the fewest tight steps on any winning line' },
    zh: { name: '最少险步', meaning: '任何一条通关路线上最少的险步数' },
  },
  solutions: {
    en: { name: 'Solutions', meaning: 'different orders of moves that win' },
    zh: { name: '解法数', meaning: '能通关的不同走法顺序' },
  },
  randomWin: {
    en: { name: 'Random win', meaning: 'the chance that random legal moves win' },
    zh: { name: '随机胜率', meaning: '随便走合法走法的玩家获胜的比例' },
  },
  lookaheadWin: {
    en: {
      name: 'Lookahead win',
      meaning: 'the chance of a win for a random player who looks three moves ahead',
    },
    zh: { name: '预判胜率', meaning: '能预判三步的随机玩家获胜的比例' },
  },
  explainedShare: {
    en: { name: 'Explained share', meaning: 'the share of fatal moves that have a short reason' },
    zh: { name: '可解释占比', meaning: '有简短理由的致命走法所占比例' },
  },
  trapDepth: {
    en: { name: 'Trap depth', meaning: 'mean moves left to a doomed player' },
    zh: { name: '陷阱深度', meaning: '败局已定之后，平均还能走几步' },
  },
  reasonerWin: {
    en: {
      name: 'Reasoner win',
      meaning: 'the chance of a win for a player who sees every reason of up to k arrows',
    },
    zh: { name: '推理胜率', meaning: '能看出涉及不超过 k 支箭的陷阱时，玩家的胜率' },
  },
  grade: {
    en: {
      name: 'Grade',
      meaning: 'the most arrows to think about at once, to win without guessing',
    },
    zh: { name: '推理级别', meaning: '要想完全不靠猜，最多需要同时考虑几支箭' },
  },
  minTurns: {
    en: { name: 'Par', meaning: 'the fewest turns that clear the board' },
    zh: { name: '标准转数', meaning: '清空棋盘最少需要转动的次数' },
  },
  dialWaves: {
    en: { name: 'Waves', meaning: 'rounds of taps on the best line' },
    zh: { name: '轮数', meaning: '最优解中需要点击几轮' },
  },
  randomPlayer: {
    en: { name: 'Random player', meaning: 'actions a piece' },
    zh: { name: '随机玩家', meaning: '平均每枚棋子需要几次操作' },
  },
  lockedShare: {
    en: {
      name: 'Locked share',
      meaning: 'the share of pieces that cannot leave before the first turn',
    },
    zh: { name: '锁定占比', meaning: '第一次转动之前无法离场的棋子比例' },
  },
  opensBothWays: {
    en: {
      name: 'Opens both ways',
      meaning: 'whether a first turn either way frees one of those pieces',
    },
    zh: { name: '双向可解', meaning: '第一次向左或向右转是否都能解放棋子' },
  },
  states: {
    en: { name: 'Positions', meaning: 'the positions that taps and turns can reach' },
    zh: { name: '局面数', meaning: '点击和转动能到达的全部局面' },
  },
  deadEnds: {
    en: { name: 'Dead ends', meaning: 'positions from which the board cannot be cleared' },
    zh: { name: '死局数', meaning: '无法再清空棋盘的局面' },
  },
  blindStates: {
    en: {
      name: 'Blind positions',
      meaning: 'positions with no piece free, even after one turn either way',
    },
    zh: { name: '盲局面', meaning: '没有棋子能走，向任一方向转一次也没有' },
  },
  longestBlindRun: {
    en: { name: 'Longest blind run', meaning: 'the most orientations in a row with no piece free' },
    zh: { name: '最长盲转', meaning: '连续多少个方向都没有棋子能走' },
  },
} satisfies Record<string, Record<'en' | 'zh', MeasureWords>>;
