import { describePlace } from '@arrow-exodus/board';
import { useBoardText } from '../../../board/text';
import { reasonText } from '../../../play/explain/reason-text';
import { CAMPAIGNS } from '../../../services/levels/by-rules';
import type { Rules } from '../../../services/levels/campaigns';
import { type Language, useLanguage } from '../../../services/settings/language';
import { Button } from '../../../ui/Button';
import { rulesOf, type Sketch } from '../draft/draft';
import type { Show } from '../parts/exhibit';
import { describeFault, useFaultText } from '../parts/fault-text';
import { count } from '../parts/figures';
import { NewLevelButtons } from '../parts/NewLevelButtons';
import { Section } from '../parts/Section';
import { useDesignerText } from '../parts/text';
import type { Report } from '../worker/verify';
import { DialMeasuresView } from './DialMeasuresView';
import { useDialText } from './dial-text';
import { FlightMeasuresView } from './FlightMeasuresView';
import { type Finding, isError } from './findings';
import { useFlightText } from './flight-text';
import { LargeBoardView } from './LargeBoardView';
import { type Remark, Remarks } from './Remarks';
import { useCheckText } from './text';
import { type Check, FULL_BUDGET } from './use-check';
import './check.css';

/** The sentence under the verdict. */
function commentOn(report: Report, language: Language): string | undefined {
  const t = useCheckText[language];
  const { rules, analysis, solution, budget } = report;
  if (analysis.verdict === 'out-of-budget')
    return (solution ? t.unmeasured : t.outOfBudget)(count(budget));
  if (rules === 'dial') {
    if (analysis.solvable)
      return analysis.minTurns === 0 ? useDialText[language].noTurns : undefined;
    return t.interlock;
  }
  if (!analysis.solvable)
    return analysis.reason ? reasonText(analysis.reason, language, report.sketch) : t.noShortReason;
  if (report.trap) return undefined;
  const { belongs, harmless } = useFlightText[language];
  const { number, name } = CAMPAIGNS.flight[(report.chapter ?? 1) - 1];
  return `${belongs(number, name[language])} ${analysis.traps?.count === 0 ? harmless : ''}`;
}

function ranShort({ analysis, budget }: Report): boolean {
  return budget < FULL_BUDGET && (analysis.verdict === 'out-of-budget' || 'overBudget' in analysis);
}

export function CheckPanel({ sketch, check, show }: { sketch: Sketch; check: Check; show: Show }) {
  const t = useCheckText();
  const { status, findings } = check;
  const report = check.report ?? check.lastReport;
  if (status === 'blank') return <Welcome rules={rulesOf(sketch)} />;
  const notes: Partial<Record<typeof status, string>> = { invalid: t.invalid, failed: t.failed };
  return (
    <>
      {report ? (
        <div className="report" inert={!check.report}>
          <Verdict report={report} check={check} show={show} />
        </div>
      ) : (
        <Section title={t.status[status]} note={notes[status]} />
      )}
      {findings.length > 0 && <Health sketch={sketch} findings={findings} show={show} />}
      {report && (report.solution || report.analysis.solvable) && (
        <div className="report" inert={!check.report}>
          <Measures report={report} show={show} />
        </div>
      )}
      {findings.length === 0 && status !== 'unsolvable' && (
        <Section title={t.health} note={t.healthy} />
      )}
    </>
  );
}

/** An empty board is invalid, but it is too early to call that an error. */
function Welcome({ rules }: { rules: Rules }) {
  const t = useCheckText();
  const { startAgain } = useDesignerText();
  return (
    <>
      <Section title={t.status.blank}>
        <p>{t.blank[rules]}</p>
        <p className="soft">{t.idea[rules]}</p>
      </Section>
      <Section title={startAgain}>
        <NewLevelButtons />
      </Section>
    </>
  );
}

function Verdict({ report, check, show }: { report: Report; check: Check; show: Show }) {
  const t = useCheckText();
  const comment = commentOn(report, useLanguage());
  const { solution } = report;
  return (
    <Section title={t.status[check.status]}>
      {comment && <p>{comment}</p>}
      {solution && (
        <Button icon="eye" onClick={() => show({ kind: 'solution', moves: solution })}>
          {t.watch}
        </Button>
      )}
      {ranShort(report) && <Button onClick={check.verify}>{t.searchFurther}</Button>}
    </Section>
  );
}

function Health({
  sketch,
  findings,
  show,
}: {
  sketch: Sketch;
  findings: readonly Finding[];
  show: Show;
}) {
  const t = useCheckText();
  const boardText = useBoardText();
  const faultText = useFaultText();
  const remarks = findings.map(
    (finding): Remark => ({
      tone: isError(finding) ? 'danger' : 'warning',
      pin: isError(finding) ? '×' : '!',
      text: describeFault(faultText, finding),
      detail: [
        t.severity[finding.severity],
        finding.cell && describePlace(sketch, finding.cell, { words: boardText }),
      ]
        .filter(Boolean)
        .join(' · '),
      show: () => show({ kind: 'cells', cells: finding.cell ? [finding.cell] : [] }),
    }),
  );
  return (
    <Section title={t.health}>
      <Remarks remarks={remarks} />
    </Section>
  );
}

function Measures({ report, show }: { report: Report; show: Show }) {
  const { rules, analysis } = report;
  if (rules === 'dial') {
    return analysis.solvable && <DialMeasuresView measures={analysis} faults={report.faults} />;
  }
  return (
    <>
      {report.trap && <LargeBoardView report={report} show={show} />}
      {analysis.solvable && (
        <FlightMeasuresView sketch={report.sketch} measures={analysis} show={show} />
      )}
    </>
  );
}
