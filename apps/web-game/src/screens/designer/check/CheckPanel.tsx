import { reasonText } from '../../../play/explain/reason-text';
import { CAMPAIGNS } from '../../../services/levels/by-rules';
import type { Rules } from '../../../services/levels/campaigns';
import { type Language, useLanguage } from '../../../services/settings/language';
import { Button } from '../../../ui/Button';
import { rulesOf, type Sketch, sketchOf } from '../draft/draft';
import type { Show } from '../parts/exhibit';
import { describeFault, useFaultText } from '../parts/fault-text';
import { count } from '../parts/figures';
import { NewLevelButtons } from '../parts/NewLevelButtons';
import { placeOf } from '../parts/places';
import { Section } from '../parts/Section';
import { useDesignerText } from '../parts/text';
import { desk } from '../storage/desk';
import type { Report } from '../worker/verify';
import { DialMeasuresView } from './DialMeasuresView';
import { useDialText } from './dial-text';
import { FlightMeasuresView } from './FlightMeasuresView';
import { type Finding, isError } from './findings';
import { useFlightText } from './flight-text';
import { type Remark, Remarks } from './Remarks';
import { useCheckText } from './text';
import { type Check, FULL_BUDGET } from './use-check';
import './check.css';

/** The sentence under the verdict. */
function commentOn(report: Report, language: Language): string | undefined {
  const t = useCheckText[language];
  const { rules, analysis, budget } = report;
  if (analysis.verdict === 'out-of-budget') return t.outOfBudget(count(budget));
  if (rules === 'dial') {
    if (analysis.solvable)
      return analysis.minTurns === 0 ? useDialText[language].noTurns : undefined;
    return t.interlock;
  }
  if (!analysis.solvable)
    return analysis.reason ? reasonText(analysis.reason, language, report.sketch) : t.noShortReason;
  const { belongs, unlosable } = useFlightText[language];
  if (analysis.losable === false) return unlosable;
  if (report.chapter === undefined)
    return analysis.estimate ? undefined : t.unmeasured(count(budget));
  const { number, name } = CAMPAIGNS.flight[report.chapter - 1];
  return belongs(number, name[language]);
}

/** Whether a larger budget could tell more. */
function ranShort({ rules, analysis, budget }: Report): boolean {
  if (budget >= FULL_BUDGET || analysis.verdict === 'unsolvable') return false;
  if (!analysis.solvable || 'overBudget' in analysis) return true;
  return rules === 'flight' && (analysis.safety === undefined || !analysis.estimate);
}

export function CheckPanel({ sketch, check, show }: { sketch: Sketch; check: Check; show: Show }) {
  const t = useCheckText();
  const { status, findings } = check;
  const report = check.report ?? check.lastReport;
  if (status === 'blank') return <Welcome rules={rulesOf(sketch)} />;
  if (status === 'not-understood') return <NotUnderstood sketch={sketch} />;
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
      {findings.length > 0 && <Health findings={findings} show={show} />}
      {report?.analysis.solvable && (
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

/** A field that may be a rule of another game could change any verdict, so none is given. */
function NotUnderstood({ sketch }: { sketch: Sketch }) {
  const t = useCheckText();
  const fields = sketch.unknownFields?.map(({ field }) => field).join(', ') ?? '';
  const understood = sketchOf({ ...sketch, unknownFields: undefined });
  return (
    <Section title={t.status['not-understood']}>
      <p>{t.unknownFields(fields)}</p>
      <Button onClick={() => desk.edit((draft) => ({ ...draft, sketch: understood }))}>
        {t.ignoreFields}
      </Button>
    </Section>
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

function Health({ findings, show }: { findings: readonly Finding[]; show: Show }) {
  const t = useCheckText();
  const faultText = useFaultText();
  const remarks = findings.map(
    (finding): Remark => ({
      tone: isError(finding) ? 'danger' : 'warning',
      pin: isError(finding) ? '×' : '!',
      text: describeFault(faultText, finding),
      detail: [t.severity[finding.severity], finding.cell && placeOf(finding.cell)]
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
  if (report.rules === 'flight') return <FlightMeasuresView report={report} show={show} />;
  const { analysis, faults } = report;
  return analysis.solvable && <DialMeasuresView measures={analysis} faults={faults} />;
}
