export const QUIET_FLAGS: string[];
export function findChromium(): string | undefined;
