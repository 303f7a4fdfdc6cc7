import type { Mechanic } from '@arrow-exodus/core';

/** A level as the bake writes it. The measures are in thousandths. */
export type BakedRow = readonly [
  id: string,
  code: string,
  width: number,
  safety: number,
  tightShare: number,
  freshShare: number,
  teaches?: Mechanic | 'blocking',
];
