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
    'Each tap hops it that many floor cells. It rests there, and may block others. A hop counts as a move.',
  ],
  twin: ['Twins', 'A tap on either fires both as one move, so both routes must be clear.'],
  dial: [
    'The dial',
    'Tap a piece to slide it the way its needle points. Turn the board, by button or swipe: the needles hold still.',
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
  stepper: ['步进箭', '每点一次，它前进数字所示的格数后停下，停下时可能挡路。每跳一次算一步。'],
  twin: ['双子箭', '点任意一支，两支同时发射，算作一步；两条路线都必须畅通。'],
  dial: ['转盘', '点一枚棋子，它会沿指针方向滑出。用按钮或滑动来转动棋盘，指针的方向不会跟着变。'],
};

export const useLessonText = defineText(
  { lessons: en, next: (place: number, count: number) => `Next lesson (${place} of ${count})` },
  { lessons: zh, next: (place, count) => `下一条说明（${place}/${count}）` },
);
