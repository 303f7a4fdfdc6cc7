import type { Topic } from '../../services/levels/campaigns';
import { defineText } from '../../services/settings/language';

type Lessons = Record<Topic, readonly [name: string, rule: string]>;

const en: Lessons = {
  blocking: [
    'Arrows',
    'Tap an arrow and it flies. If an arrow or stone is in its way, you lose a life. Clear them all.',
  ],
  tail: [
    'Long arrows',
    'The whole body blocks others. Only the head needs a clear way out: the body follows.',
  ],
  wall: [
    'Cracked walls',
    'An arrow that hits one is cleared and breaks it. Each wall takes one arrow, so choose who gets it.',
  ],
  spinner: [
    'Spinners',
    'Every move turns them a quarter clockwise. The small point on the rim shows where they face next.',
  ],
  mirror: [
    'Mirrors',
    'A mirror bounces an arrow through a right angle. Trace the whole route before you tap.',
  ],
  deflector: [
    'Deflectors',
    'Whichever way an arrow comes in, it leaves the way the chevrons point.',
  ],
  pit: ['Pits', 'A pit clears any arrow that falls in, and never fills up.'],
  portal: [
    'Portals',
    'An arrow goes in at one and flies on, the same way, from the other with the same symbol.',
  ],
  lock: ['Locks', 'The number counts down as arrows are cleared. At zero the arrow can fly.'],
  stepper: [
    'Steppers',
    'Each tap is a move that hops it that many floor cells. It leaves by hopping off the board, into a pit or into a cracked wall.',
  ],
  twin: ['Twins', 'A tap on either fires both as one move, so both routes must be clear.'],
  'one-use': [
    'One-use tiles',
    'A dashed tile turns to floor after the first arrow that enters it, even one that it did not turn.',
  ],
  gate: [
    'Gates and keys',
    'A gate blocks like stone until every arrow that wears its symbol has left the board.',
  ],
  shutter: [
    'Shutters',
    'A shutter is open until the last arrow that wears its symbol leaves. Then it falls for good.',
  ],
  slider: [
    'Sliders',
    'It slides up to whatever is in its way and rests there, which is a move. With a clear way, it leaves.',
  ],
  beat: [
    'The beat',
    'The four lights by the move number count 1 to 4 and start again. On the same beat, a spinner always faces the same way.',
  ],
  twinsPass: ['Special rule: twins pass', 'On this level, twins fly through each other.'],
  noRevisit: [
    'Special rule: no crossing',
    'On this level, a route that enters the same cell twice is blocked.',
  ],
  ownBodyBlocks: [
    'Special rule: solid bodies',
    'On this level, an arrow is blocked by its own body too.',
  ],
  par: [
    'Par',
    'Par is the fewest turns of the board that clear it. Taps are free. Stay within par for the third star.',
  ],
  dial: [
    'The dial',
    'Tap a piece to slide it along its needle. Turn the board by button or swipe: needles hold still.',
  ],
};

const zh: Lessons = {
  blocking: [
    '箭头',
    '点一下箭头，它就会飞出去。被别的箭头或石块挡住会丢一条命。清空所有箭头即可过关。',
  ],
  tail: ['长箭', '整个箭身都会挡路。只要箭头前方畅通，箭身就会跟着飞走。'],
  wall: ['裂墙', '撞上裂墙的箭会被清除，墙也随之破碎。每面墙只能接一支箭，想好留给谁。'],
  spinner: ['旋转箭', '每走一步，它就顺时针转 90°。边上的小尖角指出它下一步的朝向。'],
  mirror: ['镜子', '镜子让箭头转一个直角。点之前先看清整条路线。'],
  deflector: ['导向板', '无论从哪边进入，箭头都会沿着板上的方向离开。'],
  pit: ['深坑', '落入深坑的箭头会被清除，深坑永远填不满。'],
  portal: ['传送门', '箭头从一扇门进入，再从符号相同的另一扇门飞出，方向不变。'],
  lock: ['锁', '每清除一支箭，数字就减一。减到零，这支箭才能飞。'],
  stepper: [
    '步进箭',
    '每点一次算一步，它前进数字所示的格数后停下。跳出棋盘、落入深坑或撞上裂墙时离场。',
  ],
  twin: ['双子箭', '点任意一支，两支同时发射，算作一步；两条路线都必须畅通。'],
  'one-use': ['一次性地块', '虚线地块在第一支箭进入后就变成地板，即使它没有让那支箭转向。'],
  gate: ['闸门与钥匙', '闸门像石块一样挡路，直到所有带相同符号的箭都离开棋盘才会打开。'],
  shutter: ['落闸', '落闸起初是开着的；最后一支带相同符号的箭离场后，它就永远落下。'],
  slider: ['滑行箭', '它会滑到障碍物前停下，这也算一步。前方畅通时则直接离场。'],
  beat: ['节拍', '步数旁的四盏灯从 1 数到 4，循环往复。在同一拍上，旋转箭的朝向总是相同。'],
  twinsPass: ['特殊规则：双子互穿', '本关中，双子箭可以穿过彼此。'],
  noRevisit: ['特殊规则：不得重入', '本关中，两次进入同一格的路线会被挡住。'],
  ownBodyBlocks: ['特殊规则：箭身挡路', '本关中，箭也会被自己的箭身挡住。'],
  par: ['标准转数', '标准转数是清空棋盘最少要转的次数，点棋子不计。不超过它才能得第三颗星。'],
  dial: ['转盘', '点一枚棋子，它会沿指针方向滑出。用按钮或滑动来转动棋盘，指针的方向不会跟着变。'],
};

export const useLessonText = defineText(
  {
    lessons: en,
    levelRules: 'Rules of this level',
    next: (place: number, count: number) => `Next lesson (${place} of ${count})`,
  },
  {
    lessons: zh,
    levelRules: '本关规则',
    next: (place, count) => `下一条说明（${place}/${count}）`,
  },
);
