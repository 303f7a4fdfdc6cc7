import type { DialRequirement } from '@arrow-exodus/generator';
import type { DialBot, DialMeasures } from '@arrow-exodus/solver';
import { Icon } from '../../../ui/Icon';
import { count, percent } from '../parts/figures';
import { Section } from '../parts/Section';
import { useDialText } from './dial-text';
import { Readings } from './Readings';

export function DialMeasuresView({
  measures,
  faults,
}: {
  measures: DialMeasures;
  faults: readonly DialRequirement[];
}) {
  const t = useDialText();
  const { minTurns, bots, freedPerTurn } = measures;
  const counted = (value: number | undefined) =>
    value === undefined ? t.overBudget : count(value);
  const turnsOf = (bot: DialBot) => (bots[bot] === minTurns ? t.atPar(minTurns) : bots[bot]);
  const mostFreed = Math.max(1, ...freedPerTurn);
  return (
    <>
      <Section title={t.measures}>
        <Readings
          rows={[
            ['minTurns', minTurns],
            ['lockedShare', percent(measures.lockedShare)],
            ['states', counted(measures.states)],
            ['blindStates', counted(measures.blindStates)],
          ]}
        />
      </Section>
      <Section title={t.audit}>
        <ul className="audit">
          {Object.entries(t.requirements).map(([name, text]) => {
            const fails = faults.includes(name as DialRequirement);
            return (
              <li key={name}>
                <span
                  className={fails ? 'tone-danger' : 'tone-safe'}
                  role="img"
                  aria-label={fails ? t.failed : t.passed}
                >
                  <Icon name={fails ? 'close' : 'check'} />
                </span>
                {text}
              </li>
            );
          })}
        </ul>
      </Section>
      {minTurns > 0 && (
        <Section title={t.steps}>
          <ol className="freed">
            {freedPerTurn.map((pieces, turn) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a turn is its place in the line
              <li key={turn} title={t.freed(turn + 1, pieces)}>
                <span className="visually-hidden">{t.freed(turn + 1, pieces)}</span>
                <span aria-hidden="true">{pieces}</span>
                <i style={{ height: `${(pieces / mostFreed) * 75}%` }} />
              </li>
            ))}
          </ol>
        </Section>
      )}
      <Section title={t.bots}>
        <Readings
          rows={(Object.keys(t.bot) as DialBot[]).map((bot) => [t.bot[bot], turnsOf(bot)])}
        />
      </Section>
    </>
  );
}
