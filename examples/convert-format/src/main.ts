import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { levelOf, type Row } from './convert';

const rows = parse<Row>(readFileSync(process.argv[2]), { columns: true, bom: true, trim: true });
const stages = new Set(rows.map((row) => row.stage));
const levels = [...stages].map((stage) => levelOf(rows.filter((row) => row.stage === stage)));
for (const level of levels) console.log(JSON.stringify(level));
