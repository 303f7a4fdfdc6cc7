import { defineText, plural } from '../../../services/settings/language';

/** The health check and the verdict. */
export const useCheckText = defineText(
  {
    status: {
      blank: 'Nothing to solve yet',
      invalid: 'Not a level yet',
      'not-understood': 'No verdict',
      working: 'Verifying…',
      failed: 'Could not verify',
      solvable: 'Solvable',
      unsolvable: 'Unsolvable',
      unmeasured: 'Solvable, not measured',
      'out-of-budget': 'Out of budget',
    },
    errors: (count: number) => plural(count, 'error'),
    warnings: (count: number) => plural(count, 'warning'),
    flightSummary: (chapter: number, fresh: string) => `Chapter ${chapter} · fresh ${fresh}`,
    losable: 'Can be lost',
    unlosable: 'Cannot be lost',
    decoysSummary: (decoys: string) => `Decoys ≈ ${decoys}`,
    dialSummary: (par: number, isFair: boolean) =>
      `Par ${par} · ${isFair ? 'fair' : 'fails the audit'}`,
    blank: {
      flight:
        'Draw a few arrows. The solver measures the level after every edit, and reports here.',
      dial: 'Draw a few pieces. The solver measures the level after every edit, and reports here.',
    },
    idea: {
      flight:
        'A first trap: two arrows face one cracked wall, and only one of them has stone beyond it.',
      dial: 'A first lock: hook two pieces round each other, so that the board must turn to free them.',
    },
    unknownFields: (fields: string) =>
      `This level has fields that may be rules of another game: ${fields}. The solver cannot follow them, so it gives no verdict. If you can draw what they mean, such as obstacles as stone, do that first.`,
    ignoreFields: 'Judge the board without them',
    invalid: 'Mend the errors, and the solver will measure the level.',
    failed:
      'The solver could not be loaded, or stopped. That says nothing about the level. Check the connection, then press Verify.',
    outOfBudget: (budget: string) =>
      `The solver stopped at its limit of ${budget} positions. The level may or may not be solvable.`,
    unmeasured: (budget: string) =>
      `There is a way to win, but exact measures would take more than ${budget} positions.`,
    searchFurther: 'Search further',
    noShortReason: 'Every order of moves leaves an arrow behind, though for no one short reason.',

    interlock: 'The pieces marked × block each other however the board is turned.',
    health: 'Health check',
    healthy: 'No problems',
    more: (count: number) => `and ${count} more`,
    severity: { error: 'Error', warning: 'Warning' },
    watch: 'Step through a solution',
  },
  {
    status: {
      blank: '还没有可解的内容',
      invalid: '还不是有效关卡',
      'not-understood': '暂无结论',
      working: '验证中…',
      failed: '无法验证',
      solvable: '有解',
      unsolvable: '无解',
      unmeasured: '有解，未能测量',
      'out-of-budget': '超出搜索上限',
    },
    errors: (count) => `${count} 处错误`,
    warnings: (count) => `${count} 条警告`,
    flightSummary: (chapter, fresh) => `第 ${chapter} 章 · 新险步 ${fresh}`,
    losable: '可能会输',
    unlosable: '不会输',
    decoysSummary: (decoys) => `假出路 ≈ ${decoys}`,
    dialSummary: (par, isFair) => `标准转数 ${par} · ${isFair ? '公平' : '未过审核'}`,
    blank: {
      flight: '先画几支箭头。每次修改后，求解器都会测量关卡，并在这里报告。',
      dial: '先画几枚棋子。每次修改后，求解器都会测量关卡，并在这里报告。',
    },
    idea: {
      flight: '第一个陷阱：让两支箭对着同一面裂墙，其中只有一支的墙后是石块。',
      dial: '第一把锁：让两枚棋子互相勾住，必须转动棋盘才能解开。',
    },
    unknownFields: (fields) =>
      `这一关有些字段可能是其他游戏的规则：${fields}。求解器无法遵循它们，因此不给出结论。如果能把它们的含义画出来（比如把障碍画成石块），请先画好。`,
    ignoreFields: '不考虑这些字段，验证棋盘',
    invalid: '改正错误之后，求解器就会测量关卡。',
    failed: '求解器没能加载，或中途停止了。这与关卡本身无关。请检查网络，再点“验证”。',
    outOfBudget: (budget) =>
      `求解器搜索到 ${budget} 个局面的上限后停止。关卡可能有解，也可能无解。`,
    unmeasured: (budget) => `已找到通关方法，但精确测量需要搜索超过 ${budget} 个局面。`,
    searchFurther: '继续搜索',
    noShortReason: '无论按什么顺序都会剩下箭头，但原因无法用一句话说清。',

    interlock: '无论怎样转动，标有 × 的棋子都互相阻挡。',
    health: '健康检查',
    healthy: '没有问题',
    more: (count) => `另有 ${count} 项`,
    severity: { error: '错误', warning: '警告' },
    watch: '逐步查看解法',
  },
);
