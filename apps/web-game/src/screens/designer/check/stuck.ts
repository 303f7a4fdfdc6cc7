import { needleCell } from '../../../board/dial/hex';
import type { Board } from '../draft/draft';
import type { Finding } from './health';
import type { Report } from './verify';

/** Warnings that only the solver can give: arrows or pieces that keep each other from leaving. */
export function stuckIn(board: Board, { rules, analysis }: Report): Finding[] {
  if (analysis.verdict !== 'unsolvable') return [];
  if (rules === 'dial' && board.rules === 'dial') {
    return analysis.stuck.map((piece) => ({
      severity: 'warning',
      code: 'locked-in',
      cell: needleCell(board.pieces[piece]),
    }));
  }
  if (board.rules === 'dial' || analysis.reason?.kind !== 'deadlock' || analysis.reason.lock)
    return [];
  return analysis.reason.arrows.map((arrow) => ({
    severity: 'warning',
    code: 'waits-for-ever',
    cell: board.arrows[arrow].at,
  }));
}
