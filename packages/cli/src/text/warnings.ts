import type { Finding } from '@arrow-exodus/core';
import { type Level, lintLevel } from '@arrow-exodus/core';

/** One kind of slip in a level, and every arrow that has it. */
export interface Warning {
  readonly code: Finding['code'];
  readonly message: string;
  readonly cells: readonly NonNullable<Finding['cell']>[];
}

/** What is legal in a level but very likely not meant. */
export function warningsOf(level: Level): Warning[] {
  const findings = lintLevel(level);
  return [...new Set(findings.map(({ code }) => code))].map((code) => {
    const alike = findings.filter((finding) => finding.code === code);
    const others = alike.length > 1 ? ` (and ${alike.length - 1} more)` : '';
    const message = `the arrow at (${alike[0].cell})${others}: ${alike[0].message}`;
    return { code, message, cells: alike.flatMap(({ cell }) => (cell ? [cell] : [])) };
  });
}
