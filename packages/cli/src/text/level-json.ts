const LISTS = ['terrain', 'arrows', 'pieces'];

/** Level JSON laid out for people: a line for each field, terrain row, arrow and piece. */
export function layOutJson(level: object): string[] {
  const fields = Object.entries(level)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => {
      if (!LISTS.includes(key) || !Array.isArray(value))
        return [`  ${JSON.stringify(key)}: ${JSON.stringify(value)}`];
      const items = value.map((item) => [`    ${JSON.stringify(item)}`]);
      return [`  "${key}": [`, ...withCommas(items), '  ]'];
    });
  return ['{', ...withCommas(fields), '}'];
}

function withCommas(items: string[][]): string[] {
  for (const lines of items.slice(0, -1)) lines[lines.length - 1] += ',';
  return items.flat();
}
