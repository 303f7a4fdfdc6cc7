import { Icon, type IconName } from '../../../ui/Icon';
import { percent, tenths } from '../parts/figures';
import type { FlightReport } from '../worker/verify';
import { isError } from './findings';
import { useCheckText } from './text';
import type { Check, Status } from './use-check';

const LOOKS: Record<Status, readonly [IconName, className: string]> = {
  blank: ['pencil', 'soft'],
  working: ['more', 'soft'],
  invalid: ['warning', 'tone-danger'],
  'not-understood': ['info', 'tone-warning'],
  failed: ['warning', 'tone-danger'],
  unsolvable: ['close', 'tone-danger'],
  'out-of-budget': ['info', 'tone-warning'],
  unmeasured: ['check', 'tone-warning'],
  solvable: ['check', 'tone-safe'],
};

function flightSummary(report: FlightReport, t: typeof useCheckText.en): string[] {
  const { analysis, chapter } = report;
  if (!analysis.solvable) return [];
  const { losable, freshShare = 0, estimate } = analysis;
  if (chapter) return [t.flightSummary(chapter, percent(freshShare))];
  return [
    ...(estimate ? [t.decoysSummary(tenths(estimate.decoys.mean))] : []),
    ...(losable === undefined ? [] : [losable ? t.losable : t.unlosable]),
  ];
}

function summaryOf({ status, findings, report }: Check, t: typeof useCheckText.en): string {
  const errors = findings.filter(isError).length;
  const warnings = findings.length - errors;
  const parts: string[] = [];
  if (status === 'invalid') parts.push(t.errors(errors));
  if (report?.rules === 'dial' && report.analysis.solvable) {
    parts.push(t.dialSummary(report.analysis.minTurns, report.faults.length === 0));
  }
  if (report?.rules === 'flight') parts.push(...flightSummary(report, t));
  if (warnings > 0) parts.push(t.warnings(warnings));
  return parts.join(' · ');
}

/** The verdict in a few words, always in view under the board. */
export function StatusLine({ check }: { check: Check }) {
  const t = useCheckText();
  const [icon, tone] = LOOKS[check.status];
  return (
    <div className="bar-text" role="status" data-status={check.status}>
      <strong className={tone}>
        <Icon name={icon} /> {t.status[check.status]}
      </strong>{' '}
      <span className="soft">{summaryOf(check, t)}</span>
    </div>
  );
}
