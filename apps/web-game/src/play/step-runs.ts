/** Rising step numbers, with three or more in a row written as one run: `1–4`, `6`, `7`. */
export function stepRuns(steps: readonly number[]): string[] {
  const runs: number[][] = [];
  for (const step of steps) {
    const run = runs.at(-1);
    if (run?.at(-1) === step - 1) run.push(step);
    else runs.push([step]);
  }
  return runs.flatMap((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.map(String)));
}
