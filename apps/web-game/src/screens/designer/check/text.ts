import { defineText, plural } from '../../../services/settings/language';
import type { Finding } from './health';

type FindingText = Partial<Record<Finding['code'], string>>;

/** The health check and the verdict. */
export const useCheckText = defineText(
  {
    status: {
      blank: 'Nothing to solve yet',
      invalid: 'Not a level yet',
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
    invalid: 'Mend the errors, and the solver will measure the level.',
    failed: 'The solver stopped before it had an answer. It may have run out of memory.',
    outOfBudget: (budget: string) =>
      `The solver stopped at its limit of ${budget} positions. The level may or may not be solvable.`,
    unmeasured: (budget: string) =>
      `There is a way to win, but measuring it would take more than ${budget} positions.`,
    searchFurther: 'Search further',
    noShortReason: 'Every order of moves leaves an arrow behind, though for no one short reason.',

    interlock: 'The pieces marked × block each other however the board is turned.',
    health: 'Health check',
    healthy: 'No problems',
    more: (count: number) => `and ${count} more`,
    severity: { error: 'Error', warning: 'Warning' },
    brokenRule: 'This breaks a rule of the game.',
    findings: {
      'no-arrows': 'A level needs at least one arrow.',
      'no-pieces': 'A level needs at least one piece.',
      'lone-portal': 'This portal has no partner.',
      'crowded-portal': 'This portal is one too many for its pair.',
      'lone-twin': 'This twin has no partner.',
      'crowded-twin': 'This twin is one too many for its pair.',
      'endless-stepper': 'This stepper’s route never ends, so play might not either.',
      'off-board': 'This lies off the board.',
      'off-floor': 'An arrow must stand on floor.',
      'cell-used-twice': 'Two things share this cell.',
      'broken-body': 'The body has a gap here.',
      'forbidden-mix': 'One arrow cannot be of both these kinds.',
      'stone-ahead': 'This arrow can never leave: its way ends in stone.',
      'waits-for-ever': 'This arrow can never leave: it waits on others that cannot.',
      'locked-in': 'This piece can never leave, however the board is turned.',
      'endless-route': 'This arrow’s route never ends.',
      'crosses-own-tail':
        'This route crosses the arrow’s own tail. That is legal, but looks blocked.',
      'lock-never-opens': 'This lock cannot open: too few arrows can leave before it.',
    } as FindingText,
    watch: 'Step through a solution',
  },
  {
    status: {
      blank: '还没有可解的内容',
      invalid: '还不是有效关卡',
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
    dialSummary: (par, isFair) => `标准转数 ${par} · ${isFair ? '公平' : '未过审核'}`,
    blank: {
      flight: '先画几支箭头。每次修改后，求解器都会测量关卡，并在这里报告。',
      dial: '先画几枚棋子。每次修改后，求解器都会测量关卡，并在这里报告。',
    },
    idea: {
      flight: '第一个陷阱：让两支箭对着同一面裂墙，其中只有一支的墙后是石块。',
      dial: '第一把锁：让两枚棋子互相勾住，必须转动棋盘才能解开。',
    },
    invalid: '改正错误之后，求解器就会测量关卡。',
    failed: '求解器没得出答案就停止了，可能是内存不足。',
    outOfBudget: (budget) =>
      `求解器搜索到 ${budget} 个局面的上限后停止。关卡可能有解，也可能无解。`,
    unmeasured: (budget) => `已找到通关方法，但测量难度需要搜索超过 ${budget} 个局面。`,
    searchFurther: '继续搜索',
    noShortReason: '无论按什么顺序都会剩下箭头，但原因无法用一句话说清。',

    interlock: '无论怎样转动，标有 × 的棋子都互相阻挡。',
    health: '健康检查',
    healthy: '没有问题',
    more: (count) => `另有 ${count} 项`,
    severity: { error: '错误', warning: '警告' },
    brokenRule: '这里不符合游戏规则。',
    findings: {
      'no-arrows': '关卡至少需要一支箭头。',
      'no-pieces': '关卡至少需要一枚棋子。',
      'lone-portal': '这个传送门没有配对。',
      'crowded-portal': '同一种传送门只能有两个。',
      'lone-twin': '这支双子箭没有配对。',
      'crowded-twin': '同一对双子箭只能有两支。',
      'endless-stepper': '这支步进箭的路线没有尽头，游戏可能永不结束。',
      'off-board': '它在棋盘之外。',
      'off-floor': '箭头必须放在地面上。',
      'cell-used-twice': '这一格被占用了两次。',
      'broken-body': '这里断开了。',
      'forbidden-mix': '一支箭不能同时属于这两种。',
      'stone-ahead': '这支箭永远无法离场：路线尽头是石块。',
      'waits-for-ever': '这支箭永远无法离场：它在等的箭也走不了。',
      'locked-in': '无论怎样转动，这枚棋子都无法离场。',
      'endless-route': '这支箭的路线会无限循环。',
      'crosses-own-tail': '路线穿过了自己的箭身。规则允许，但看起来像被挡住。',
      'lock-never-opens': '这把锁打不开：能在它之前离场的箭不够多。',
    },
    watch: '逐步查看解法',
  },
);
