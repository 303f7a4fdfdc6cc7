import type { Mark, RingMark } from '@arrow-exodus/board';
import { needleCell } from '@arrow-exodus/board/motion';
import type { Cell } from '@arrow-exodus/core';
import type { Decoy } from '@arrow-exodus/solver';
import { reasonMarks } from '../../../play/explain/reason-text';
import { createStore } from '../../../services/storage/store';
import type { Sketch } from '../draft/draft';
import type { FlightReport, Report } from '../worker/verify';
import { isError } from './findings';
import type { Check } from './use-check';

export const IDLE_LABEL = 'z';
export const TRAP_LABEL = '?';

/** Whether the worst decoys are marked on the board that is drawn on. */
export const showsDecoys = createStore(false);

/** An arrow that looks free, its clear run, and what blocks it at the far end. */
export function decoyMarks({ arrow, flight }: Decoy, label = ''): Mark[] {
  const { blocker } = flight;
  const marks: Mark[] = [
    { kind: 'outline', tone: 'warning', piece: arrow },
    { kind: 'route', tone: 'warning', flight },
    { tone: 'warning', piece: arrow, label },
  ];
  if (blocker && 'at' in blocker) marks.push({ tone: 'danger', cell: blocker.at, label: '' });
  return marks;
}

/** The arrow that ends a losing line, and the cast of the reason why it loses. */
function lossMarks({ sketch, trap }: FlightReport): RingMark[] {
  if (!trap) return [];
  const { moves, reason } = trap;
  return [{ tone: 'danger', piece: moves.at(-1) }, ...(reason ? reasonMarks(reason, sketch) : [])];
}

function reportMarks(report: Report): RingMark[] {
  const { rules, analysis } = report;
  if (analysis.verdict === 'out-of-budget') return [];
  if (rules === 'dial') {
    return analysis.solvable
      ? []
      : analysis.reason.pieces.map((piece) => ({ tone: 'danger', piece }));
  }
  if (!analysis.solvable) return analysis.reason ? reasonMarks(analysis.reason, report.sketch) : [];
  const idleCells = analysis.idleParts?.flatMap(({ cells }) => cells) ?? [];
  const trapped = analysis.traps?.unexplained.map((line) => line[line.length - 1]) ?? [];
  return [
    ...idleCells.map((cell): RingMark => ({ tone: 'focus', cell, label: IDLE_LABEL })),
    ...trapped.map((piece): RingMark => ({ tone: 'warning', piece, label: TRAP_LABEL })),
    ...lossMarks(report),
  ];
}

function cellOf(sketch: Sketch, { cell, piece = 0 }: RingMark): Cell | undefined {
  return (
    cell ?? (sketch.rules === 'dial' ? needleCell(sketch.pieces[piece]) : sketch.arrows[piece].at)
  );
}

/** On a board that is too large to count, a ring alone is too small to find. */
export function cellsToFind({ report }: Check): Cell[] {
  if (report?.rules !== 'flight') return [];
  const cells = lossMarks(report).map((mark) => cellOf(report.sketch, mark) as Cell);
  return [...new Map(cells.map((cell) => [`${cell}`, cell])).values()];
}

/** What the check has to show on the board. A cell has room for one mark: the later wins. */
export function marksOf(sketch: Sketch, { findings, report }: Check): RingMark[] {
  const health = findings
    .toReversed()
    .flatMap((finding): RingMark[] =>
      finding.cell ? [{ tone: isError(finding) ? 'danger' : 'warning', cell: finding.cell }] : [],
    );
  const marks = [...health, ...(report ? reportMarks(report) : [])];
  return [...new Map(marks.map((mark) => [`${cellOf(sketch, mark)}`, mark])).values()];
}
