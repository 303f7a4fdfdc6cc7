import { needleCell } from '@arrow-exodus/board/motion';
import type { Cell, Finding as LintFinding } from '@arrow-exodus/core';
import type { Sketch } from '../draft/draft';
import type { Fault } from '../parts/fault-text';
import type { Report } from '../worker/verify';

/** A line of the health check: one of core's findings, or a warning that took the solver. */
export interface Finding extends Fault, Pick<LintFinding, 'severity' | 'cell'> {}

export const isError = ({ severity }: Finding) => severity === 'error';
export const isBlank = ({ code }: Finding) => code === 'no-arrows' || code === 'no-pieces';

const warning = (code: Finding['code'], cell?: Cell): Finding => ({
  severity: 'warning',
  code,
  cell,
});

/** The arrows or pieces that keep each other from leaving. */
export function stuckIn(sketch: Sketch, { rules, analysis }: Report): Finding[] {
  if (analysis.verdict !== 'unsolvable') return [];
  if (rules === 'dial' && sketch.rules === 'dial') {
    return analysis.stuck.map((piece) => warning('locked-in', needleCell(sketch.pieces[piece])));
  }
  if (sketch.rules === 'dial' || analysis.reason?.kind !== 'deadlock' || analysis.reason.lock)
    return [];
  return analysis.reason.arrows.map((arrow) => warning('waits-for-ever', sketch.arrows[arrow].at));
}
