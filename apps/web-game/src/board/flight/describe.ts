import { type Arrow, type Cell, DIRECTIONS, type Pose, turnClockwise } from '@arrow-exodus/core';
import type { BoardText } from '../text';

type ArrowKind = keyof BoardText['kinds'];

export function kindOf({ spin, steps, tail }: Arrow): ArrowKind {
  if (spin) return 'spinner';
  if (steps) return 'stepper';
  return tail?.length ? 'long' : 'plain';
}

/** Everything that the picture of an arrow shows, in words. */
export function describeArrow(
  t: BoardText,
  arrow: Arrow,
  { at, dir }: Pose,
  lockLeft: number,
  twinAt?: Cell,
): string {
  return [
    t.kinds[kindOf(arrow)],
    t.place(at),
    t.points(dir),
    arrow.spin && t.next(turnClockwise(dir)),
    arrow.steps && t.steps(arrow.steps),
    lockLeft > 0 && t.locked(lockLeft),
    twinAt && t.twin(t.place(twinAt)),
    arrow.tail?.length && t.body(arrow.tail.map(t.place).join(t.comma)),
  ]
    .filter(Boolean)
    .join(t.comma);
}

export function describeSign(t: BoardText, sign: string): string {
  const named = {
    '.': t.floor,
    '#': t.stone,
    '%': t.wall,
    o: t.pit,
    '/': t.risingMirror,
    '\\': t.fallingMirror,
  }[sign];
  if (named) return named;
  const deflected = DIRECTIONS['NESW'.indexOf(sign)];
  return deflected ? t.deflector(deflected) : t.portal(sign);
}
