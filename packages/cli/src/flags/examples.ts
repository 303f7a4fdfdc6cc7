/** The closing section of a command's help. Each example is its arguments. */
export function examples(...commandLines: string[]): string {
  return ['', 'Examples:', ...commandLines.map((line) => `  arrow-exodus ${line}`)].join('\n');
}
