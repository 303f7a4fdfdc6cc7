import type { FlightLevel, Move } from '@arrow-exodus/core';
import { useCallback } from 'react';
import { solver } from '../services/workers/solver';
import { useAnswer } from '../services/workers/use-answer';
import { Icon } from '../ui/Icon';
import { StepChart } from '../ui/StepChart';
import { stepRuns } from './step-runs';
import { usePlayText } from './text';

/** The game just won, step by step: how many moves were open, and how many of them safe. */
export function FlightProfile({ level, moves }: { level: FlightLevel; moves: readonly number[] }) {
  const t = usePlayText();
  const steps = useAnswer(
    useCallback(
      async () => (await solver.run((api) => api.review(level, [...moves]))) ?? 'too-large',
      [level, moves],
    ),
  );
  if (steps === undefined) return <section className="profile" aria-busy="true" />;
  if (steps === null) return <p className="soft">{t.profileFailed}</p>;
  if (steps === 'too-large') return <p className="soft">{t.noProfile}</p>;

  const tight = steps.flatMap((step, index) => (step.tight ? index + 1 : []));
  const hadTraps = steps.some(({ legal, safe }) => safe.length < legal.length);
  const calm = hadTraps ? t.noTightSteps : t.noTraps;
  return (
    <section className="profile">
      <h3>{t.profile}</h3>
      <StepChart
        label={t.profile}
        steps={steps.map((step) => ({
          width: step.legal.length,
          safe: step.safe.length,
          tight: Number(step.tight),
        }))}
      />
      <p className="soft">
        {tight.length > 0 ? t.tightSteps(stepRuns(tight), tight.length) : calm}
      </p>
    </section>
  );
}

interface Leg {
  readonly turn?: 'left' | 'right';
  freed: number;
}

export function DialProfile({ moves, par }: { moves: readonly Move[]; par: number | undefined }) {
  const t = usePlayText();
  const legs: Leg[] = [{ freed: 0 }];
  for (const move of moves) {
    if (typeof move === 'number') legs[legs.length - 1].freed++;
    else legs.push({ turn: move, freed: 0 });
  }
  return (
    <section className="profile">
      <h3>{t.dialProfile}</h3>
      <ol className="dial-legs">
        {[...legs.entries()].map(([index, { turn, freed }]) => (
          <li key={index} className="chip" data-empty={freed === 0}>
            <Icon name={turn ? (turn === 'left' ? 'turnLeft' : 'turnRight') : 'play'} />
            <span aria-hidden="true">{freed}</span>
            <span className="visually-hidden">
              {turn && t.turn[turn]} {t.freed(freed)}
            </span>
          </li>
        ))}
      </ol>
      <p className="soft">{t.turns(legs.length - 1, par)}</p>
    </section>
  );
}
