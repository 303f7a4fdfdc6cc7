import type { FlightMeasures, IdlePart, ProfileStep } from '@arrow-exodus/solver';
import { counted, figure, table } from './wording';

const MEANINGS = {
  freshShare: 'steps that are tight and offer a new trap: the headline difficulty',
  tightShare: 'steps on which at most half the legal moves are safe',
  tightFloor: 'fewest tight steps on any winning line',
  safety: 'mean share of legal moves that are safe',
  width: 'mean number of legal moves',
  solutions: 'winning move sequences',
  randomWin: 'chance that random legal moves win',
  freeAtStart: 'legal moves at the start',
  waves: 'rounds needed when each makes every legal move',
  explainedShare: 'fatal moves that have a short reason',
} as const;

export function reportFlightMeasures(measures: FlightMeasures): string[] {
  const rows = Object.entries(MEANINGS).flatMap(([name, meaning]) => {
    const value = measures[name as keyof typeof MEANINGS];
    return value === undefined ? [] : [[name, figure(value), meaning]];
  });
  const { trapDepth, idleParts, overBudget, profile } = measures;
  if (trapDepth) {
    const meaning = `mean moves left to a doomed player; at most ${trapDepth.max}`;
    rows.push(['trapDepth', figure(trapDepth.mean), meaning]);
  }
  const winners = Object.entries(measures.bots).flatMap(([bot, wins]) => (wins ? [bot] : []));
  rows.push(['bots that win', winners.join(', ') || 'none']);
  if (idleParts) rows.push(['idleParts', idleParts.map(describeIdlePart).join('; ') || 'none']);
  if (overBudget?.length) rows.push(['over budget', overBudget.join(', ')]);
  return [...table(rows), ...(profile ? reportProfile(profile) : [])];
}

export function describeIdlePart({ kind, cells }: IdlePart): string {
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
