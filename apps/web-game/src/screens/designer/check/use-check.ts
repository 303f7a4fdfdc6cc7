import { lintLevel } from '@arrow-exodus/core';
import { useCallback, useEffect, useMemo, useState } from 'react';
import { useTask } from '../../../services/workers/use-task';
import type { Sketch } from '../draft/draft';
import { lanes } from '../worker/lanes';
import type { Report } from '../worker/verify';
import { type Finding, isBlank, isError, stuckIn } from './findings';

/** In positions. The first is for the run after each edit, the second for one that is asked for. */
const QUICK_BUDGET = 200_000;
export const FULL_BUDGET = 3_000_000;
const PAUSE_MILLISECONDS = 200;

export type Status =
  | 'blank'
  | 'invalid'
  /** It has fields that may be rules of another game. */
  | 'not-understood'
  | 'working'
  | 'failed'
  | 'solvable'
  | 'unsolvable'
  /** A way to win was found, but measuring and estimating both ran out of budget. */
  | 'unmeasured'
  | 'out-of-budget';

/** What is known about the board in hand. */
export interface Check {
  readonly status: Status;
  readonly findings: readonly Finding[];
  /** Whether it can be judged, played and linked. */
  readonly isValid: boolean;
  /** Never one for an earlier board. */
  readonly report?: Report;
  /** While a new one is on its way, the report before it: the panel dims rather than jumps. */
  readonly lastReport?: Report;
  /** Verifies now, with the full budget. */
  verify(): void;
}

function statusOf({ rules, analysis }: Report): Status {
  if (rules === 'dial' || !analysis.solvable) return analysis.verdict;
  return analysis.estimate || analysis.width !== undefined ? 'solvable' : 'unmeasured';
}

/** Checks the board's health, and verifies it whenever the drawing pauses. */
export function useCheck(sketch: Sketch): Check {
  const findings = useMemo(() => (sketch.unknownFields ? [] : lintLevel(sketch)), [sketch]);
  const isValid = !sketch.unknownFields && !findings.some(isError);
  const [answer, setAnswer] = useState<{ sketch: Sketch; report?: Report }>();
  const [askedFor, setAskedFor] = useState<{ sketch: Sketch }>();
  const { run, cancel, busy } = useTask(lanes.verify);

  useEffect(() => {
    if (!isValid) return undefined;
    const isAskedFor = askedFor?.sketch === sketch;
    const budget = isAskedFor ? FULL_BUDGET : QUICK_BUDGET;
    async function start(): Promise<void> {
      try {
        const report = await run((api) => api.verify(sketch, budget));
        if (report) setAnswer({ sketch, report });
      } catch {
        setAnswer({ sketch });
      }
    }
    const timer = setTimeout(start, isAskedFor ? 0 : PAUSE_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      cancel();
    };
  }, [sketch, isValid, askedFor, run, cancel]);

  const verify = useCallback(() => setAskedFor({ sketch }), [sketch]);
  const known = { findings, isValid, verify };
  if (sketch.unknownFields) return { ...known, status: 'not-understood' };
  if (!isValid) {
    return { ...known, status: findings.filter(isError).every(isBlank) ? 'blank' : 'invalid' };
  }
  if (busy || answer?.sketch !== sketch) {
    const lastReport = answer?.report?.rules === sketch.rules ? answer?.report : undefined;
    return { ...known, status: 'working', lastReport };
  }
  const { report } = answer;
  if (!report) return { ...known, status: 'failed' };
  return {
    ...known,
    findings: [...findings, ...stuckIn(sketch, report)],
    status: statusOf(report),
    report,
  };
}
