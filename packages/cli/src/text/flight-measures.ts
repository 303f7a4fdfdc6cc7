import type { Estimates, FlightMeasures, IdlePart, ProfileStep } from '@arrow-exodus/solver';
import { MEANINGS } from './meanings';
import { counted, figure, table } from './wording';

export const ESTIMATED = [
  'decoys',
  'freshShare',
  'tightShare',
  'safety',
  'width',
  'searchEffort',
  'randomWin',
] as const;

const SHOWN = [
  'freshShare',
  'tightShare',
  'tightFloor',
  'safety',
  'width',
  'searchEffort',
  'solutions',
  'randomWin',
  'freeAtStart',
  'waves',
  'explainedShare',
] as const;

/** The estimates of those measures that `exact` lacks. */
export function reportEstimates(estimates: Estimates, exact: object): string[] {
  const rows = ESTIMATED.filter((name) => !(name in exact)).map((name) => {
    const { mean, low, high } = estimates[name];
    return [
      `  ${name}`,
      `≈ ${figure(mean)}`,
      `(${figure(low)} to ${figure(high)})`,
      MEANINGS[name],
    ];
  });
  const games = counted(estimates.games, 'sample game');
  return [`  estimates from ${games}, with 95% intervals`, ...table(rows)];
}

export function reportFlightMeasures(measures: FlightMeasures): string[] {
  const rows = SHOWN.flatMap((name) => {
    const value = measures[name];
    return value === undefined ? [] : [[name, figure(value), MEANINGS[name]]];
  });
  const { reasonerWin, grade } = measures;
  if (reasonerWin) {
    rows.push(
      ['grade', grade === undefined ? 'none' : figure(grade), MEANINGS.grade],
      ['reasonerWin', `for k from 0 to 5: ${reasonerWin.map(figure).join(', ')}`],
    );
  }
  const { trapDepth, idleParts, overBudget, profile } = measures;
  if (trapDepth) {
    const meaning = `${MEANINGS.trapDepth}; at most ${trapDepth.max}`;
    rows.push(['trapDepth', figure(trapDepth.mean), meaning]);
  }
  const winners = Object.entries(measures.bots).flatMap(([bot, wins]) => (wins ? [bot] : []));
  rows.push(['bots that win', winners.join(', ') || 'none']);
  if (idleParts) rows.push(['idleParts', idleParts.map(describeIdlePart).join('; ') || 'none']);
  if (overBudget?.length) rows.push(['over budget', overBudget.join(', ')]);
  return [...table(rows), ...(profile ? reportProfile(profile) : [])];
}

function describeIdlePart({ kind, cells }: IdlePart): string {
  return `${kind} at ${cells.join(' and ')}`;
}

const STEPS_IN_ROW = 16;

function reportProfile(profile: readonly ProfileStep[]): string[] {
  const lines = [`  profile over ${counted(profile.length, 'step')}`];
  for (let start = 0; start < profile.length; start += STEPS_IN_ROW) {
    const steps = profile.slice(start, start + STEPS_IN_ROW);
    const row = (label: string, cells: string[]) =>
      `    ${label.padEnd(9)}${cells.map((cell) => cell.padStart(5)).join('')}`;
    const numbers = steps.map((_, i) => String(start + i + 1));
    const legal = steps.map((step) => step.width.toFixed(1));
    const safe = steps.map((step) => step.safe.toFixed(1));
    lines.push(row('step', numbers), row('legal, W', legal), row('safe, S', safe));
  }
  return lines;
}
