import type { Level } from '@arrow-exodus/core';
import { describePlace, type Place } from '../input/input';

/** What a report calls a level: its name or id, and where it is. */
export function title(level: Level, place: Place): string {
  const name = level.name || level.id;
  return name ? `${name} (${describePlace(place)})` : describePlace(place);
}

export function describeSize(level: Level): string {
  if (level.rules === 'dial') {
    return `${counted(level.pieces.length, 'piece')} on radius ${level.radius}`;
  }
  const { arrows, terrain } = level;
  return `${counted(arrows.length, 'arrow')} on ${terrain[0].length}×${terrain.length}`;
}

/** At most three decimals, with thousands grouped. */
export function figure(value: number): string {
  if (value > Number.MAX_SAFE_INTEGER || (value > 0 && value < 0.001)) {
    return value.toExponential(2);
  }
  return value.toLocaleString('en', { maximumFractionDigits: 3 });
}

export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** Indented rows with their columns lined up. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    // A row's last cell may run on without widening its column.
    for (const [i, cell] of row.slice(0, -1).entries()) {
      widths[i] = Math.max(widths[i] ?? 0, cell.length);
    }
  }
  return rows.map((row) =>
    `  ${row.map((cell, i) => cell.padEnd(widths[i] ?? 0)).join('  ')}`.trimEnd(),
  );
}
