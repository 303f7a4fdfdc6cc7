import { needleCell } from '../../../board/dial/hex';
import type { Sketch } from '../draft/draft';
import type { Report } from '../worker/verify';
import type { Finding } from './health';

/** Warnings that only the solver can give: arrows or pieces that keep each other from leaving. */
export function stuckIn(sketch: Sketch, { rules, analysis }: Report): Finding[] {
  if (analysis.verdict !== 'unsolvable') return [];
  if (rules === 'dial' && sketch.rules === 'dial') {
    return analysis.stuck.map((piece) => ({
      severity: 'warning',
      code: 'locked-in',
      cell: needleCell(sketch.pieces[piece]),
    }));
  }
  if (sketch.rules === 'dial' || analysis.reason?.kind !== 'deadlock' || analysis.reason.lock)
    return [];
  return analysis.reason.arrows.map((arrow) => ({
    severity: 'warning',
    code: 'waits-for-ever',
    cell: sketch.arrows[arrow].at,
  }));
}
