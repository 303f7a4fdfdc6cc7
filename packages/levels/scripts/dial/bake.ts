import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { encode } from '@arrow-exodus/codec';
import { generateDial, type MeasuredDial } from '@arrow-exodus/generator';
import { levelId } from '../level-id';
import { dialContactSheet } from './contact-sheet';
import { DIAL_RECIPES } from './recipes';

// Both from the package's directory.
const DATA_FILE = 'src/dial/baked.ts';
const SHEET_FILE = '../../docs/images/dial-campaign.svg';

interface Baked extends MeasuredDial {
  readonly name: string;
  readonly chapter: number;
}

/** Generates the dial campaign from its recipes. It writes nothing unless every level is met. */
export async function bakeDial(): Promise<void> {
  const baked: Baked[] = [];
  for (const { name, chapter, options } of DIAL_RECIPES) {
    const result = await generateDial(options);
    if (!result.ok) throw new Error(`dial ${name}: ${result.message}`);
    console.log(`dial ${name}: par ${result.analysis.minTurns}, ${result.work} boards tried`);
    baked.push({ ...result, name, chapter });
  }
  writeFileSync(DATA_FILE, sourceOf(baked));
  const tiles = baked.map(({ level, name, analysis }) => {
    return { level, caption: `${name} · par ${analysis.minTurns}` };
  });
  mkdirSync(dirname(SHEET_FILE), { recursive: true });
  writeFileSync(SHEET_FILE, dialContactSheet(tiles));
}

function sourceOf(baked: readonly Baked[]): string {
  const rowOf = ({ level, analysis }: Baked) =>
    `    ['${levelId(level)}', ${analysis.minTurns}, '${encode(level)}'],`;
  const chapters = [...new Set(baked.map(({ chapter }) => chapter))].flatMap((number) => [
    '  [',
    ...baked.filter(({ chapter }) => chapter === number).map(rowOf),
    '  ],',
  ]);
  return `// Written by \`pnpm --filter @arrow-exodus/levels bake dial\`. FlightEdit the recipes, not this file.

type Row = readonly [id: string, par: number, code: string];

// biome-ignore format: one level a line
export const BAKED: readonly (readonly Row[])[] = [
${chapters.join('\n')}
];
`;
}
