import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InvalidArgumentError, program } from 'commander';
import { describeMachine } from './measure/machine';
import { htmlReport } from './report/html';
import { factsText, findingsText, verdictText } from './report/terminal';
import { type Findings, runSection } from './run';
import type { Context } from './section';
import { SECTIONS } from './sections';

const IDS = SECTIONS.map(({ id }) => id);
const DEFAULT_REPORT = fileURLToPath(new URL('../reports/report.html', import.meta.url));

function readIds(list: string): string[] {
  const ids = list.split(',').map((id) => id.trim());
  if (ids.every((id) => IDS.includes(id))) return ids;
  throw new InvalidArgumentError(`The sections are ${IDS.join(', ')}.`);
}

function showStatus(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

function save(file: string, html: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, html);
  } catch (error) {
    program.error(`error: cannot write the report: ${(error as Error).message}`);
  }
}

const options = program
  .name('npm run bench --')
  .description('Measures the solver and the generators, prints tables and writes an HTML report.')
  .option('--full', 'take larger samples: about half an hour, not a few minutes', false)
  .option('--only <sections>', `a comma-separated choice of ${IDS.join(', ')}`, readIds)
  .option('--out <file>', 'where to write the report', DEFAULT_REPORT)
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse()
  .opts<{ full: boolean; only?: string[]; out: string }>();

const { full, only = IDS } = options;
// npm runs scripts from the root, and keeps the directory that the user was in as INIT_CWD.
const file = resolve(process.env.INIT_CWD ?? '.', options.out);
const facts = {
  Date: `${new Date().toISOString().slice(0, 16).replace('T', ' ')} UTC`,
  Mode: full ? 'full' : 'quick (small samples; --full takes larger ones)',
  ...describeMachine(),
};
const sections: Findings[] = [];

console.log(factsText(facts));
for (const section of SECTIONS.filter(({ id }) => only.includes(id))) {
  const context: Context = {
    full,
    size: (inQuick, inFull) => (full ? inFull : inQuick),
    progress: (text) => showStatus(`${section.id}: ${text}`),
  };
  const findings = await runSection(section, context);
  showStatus('');
  console.log(findingsText(findings));
  sections.push(findings);
  // Saved as it grows: an interrupted run keeps what it has, and a bad path shows early.
  save(file, htmlReport({ facts, sections }));
}
console.log(`${verdictText(sections)}\nReport: ${file}`);
if (sections.some(({ error }) => error !== undefined)) process.exitCode = 1;
