import { duration } from '../format';
import { type Findings, type Report, targetsOf } from '../run';
import type { Block, Table, Target } from '../section';

const LINE = 100;

export function factsText(facts: Report['facts']): string {
  const lines = Object.entries(facts).map(([name, value]) => `${name.padEnd(14)}${value}`);
  return `Arrow Exodus benchmarks\n\n${lines.join('\n')}\n`;
}

export function findingsText({ title, blocks, milliseconds, error }: Findings): string {
  const heading = `━━ ${title} (${duration(milliseconds)}) `.padEnd(LINE, '━');
  const body = error === undefined ? blocks.flatMap(blockText) : [`FAILED: ${error}`];
  return `${[heading, ...body].join('\n\n')}\n`;
}

/** How many targets were met, and what was missed or failed. */
export function verdictText(sections: readonly Findings[]): string {
  const targets = sections.flatMap(targetsOf);
  const missed = targets.filter(({ met }) => !met);
  const failed = sections.filter(({ error }) => error !== undefined);
  return [
    `${targets.length - missed.length} of ${targets.length} targets met.`,
    ...missed.map(targetText),
    ...failed.map(({ title, error }) => `FAILED  ${title}: ${error}`),
  ].join('\n');
}

/** Charts are left to the HTML report. */
function blockText(block: Block): string[] {
  if (block.kind === 'text') return [wrap(block.text)];
  if (block.kind === 'table') return [tableText(block)];
  return block.kind === 'target' ? [targetText(block)] : [];
}

function targetText({ name, goal, measured, met }: Target): string {
  return `${met ? 'met   ' : 'MISSED'}  ${name}: ${measured} (target: ${goal})`;
}

function tableText({ title, columns, rows }: Table): string {
  const cells = [columns, ...rows].map((row) => row.map(String));
  const widths = columns.map((_, i) => Math.max(...cells.map((row) => row[i]?.length ?? 0)));
  const [head, ...body] = cells.map((row) =>
    row.map((cell, i) => (i === 0 ? cell.padEnd(widths[i]) : cell.padStart(widths[i]))).join('  '),
  );
  return [title, head, '─'.repeat(head.length), ...body].join('\n');
}

function wrap(text: string): string {
  return text.replace(new RegExp(`(.{1,${LINE}})(?: |$)`, 'g'), '$1\n').trimEnd();
}
