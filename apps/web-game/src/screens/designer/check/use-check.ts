import { useCallback, useEffect, useMemo, useState } from 'react';
import { useTask } from '../../../services/workers/use-task';
import type { Board } from '../draft/draft';
import { lanes } from '../lanes';
import { checkHealth, type Finding, isBlank, isError } from './health';
import { stuckIn } from './stuck';
import type { Report } from './verify';

/** In positions. The first is for the run after each edit, the second for one that is asked for. */
const QUICK_BUDGET = 200_000;
export const FULL_BUDGET = 3_000_000;
const PAUSE_MILLISECONDS = 200;

export type Status =
  | 'blank'
  | 'invalid'
  | 'working'
  | 'failed'
  | 'solvable'
  | 'unsolvable'
  /** A way to win was found, but measuring ran out of budget. */
  | 'unmeasured'
  | 'out-of-budget';

/** What is known about the board in hand. */
export interface Check {
  readonly status: Status;
  readonly findings: readonly Finding[];
  readonly isValid: boolean;
  /** Never one for an earlier board. */
  readonly report?: Report;
  /** While a new one is on its way, the report before it: the panel dims rather than jumps. */
  readonly lastReport?: Report;
  /** Verifies now, with the full budget. */
  verify(): void;
}

function statusOf({ analysis, solution }: Report): Status {
  return analysis.verdict === 'out-of-budget' && solution ? 'unmeasured' : analysis.verdict;
}

/** Checks the board's health, and verifies it whenever the drawing pauses. */
export function useCheck(board: Board): Check {
  const findings = useMemo(() => checkHealth(board), [board]);
  const isValid = !findings.some(isError);
  const [answer, setAnswer] = useState<{ board: Board; report?: Report }>();
  const [askedFor, setAskedFor] = useState<{ board: Board }>();
  const { run, cancel, busy } = useTask(lanes.verify);

  useEffect(() => {
    if (!isValid) return undefined;
    const isAskedFor = askedFor?.board === board;
    const budget = isAskedFor ? FULL_BUDGET : QUICK_BUDGET;
    async function start(): Promise<void> {
      try {
        const report = await run((api) => api.verify(board, budget));
        if (report) setAnswer({ board, report });
      } catch {
        setAnswer({ board });
      }
    }
    const timer = setTimeout(start, isAskedFor ? 0 : PAUSE_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      cancel();
    };
  }, [board, isValid, askedFor, run, cancel]);

  const verify = useCallback(() => setAskedFor({ board }), [board]);
  const known = { findings, isValid, verify };
  if (!isValid) {
    return { ...known, status: findings.filter(isError).every(isBlank) ? 'blank' : 'invalid' };
  }
  if (busy || answer?.board !== board) {
    const lastReport = answer?.report?.rules === board.rules ? answer?.report : undefined;
    return { ...known, status: 'working', lastReport };
  }
  const { report } = answer;
  if (!report) return { ...known, status: 'failed' };
  return {
    ...known,
    findings: [...findings, ...stuckIn(board, report)],
    status: statusOf(report),
    report,
  };
}
