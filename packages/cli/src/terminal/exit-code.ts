export const EXIT = { ok: 0, failed: 1, badInput: 2, outOfBudget: 3, interrupted: 130 } as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

const BY_GRAVITY: readonly ExitCode[] = [
  EXIT.ok,
  EXIT.outOfBudget,
  EXIT.failed,
  EXIT.badInput,
  EXIT.interrupted,
];

export function graver(a: ExitCode, b: ExitCode): ExitCode {
  return BY_GRAVITY.indexOf(a) > BY_GRAVITY.indexOf(b) ? a : b;
}
