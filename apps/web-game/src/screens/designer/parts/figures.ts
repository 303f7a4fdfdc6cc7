// Both languages write numbers alike.

export const percent = (share: number) => `${Math.round(share * 100)}%`;

/** "Always" and "never" are claims, so a share is not rounded to either. */
export function finePercent(share: number): string {
  if (share > 0 && share < 0.005) return '<1%';
  return share >= 0.995 && share < 1 - 1e-9 ? '>99%' : percent(share);
}

export const tenths = (value: number) => value.toFixed(1);

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** In full up to a billion, and then as a power of ten. */
export function count(value: number): string {
  if (value < 1e9) return value.toLocaleString('en');
  const [digits, power] = value.toExponential(1).split('e+');
  return `${digits}×10${power.replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)])}`;
}
