const pages = (folder: string, titles: Record<string, string>) =>
  Object.entries(titles).map(([page, text]) => ({ text, link: `/${folder}/${page}` }));

/** The manual's pages, in reading order. */
export const SIDEBAR = [
  {
    text: 'Guides',
    items: pages('docs', {
      check: 'Check your levels',
      report: 'Read the report',
      packs: 'Make a pack for your engine',
      dense: 'Make dense boards',
      generator: 'Make levels that take thought',
      javascript: 'Use it in a JavaScript game',
      board: 'Put a board on your page',
      custom: 'Bring your own rules',
      game: 'Play the game',
      designer: 'Design a level',
    }),
  },
  {
    text: 'Reference',
    items: pages('docs/reference', {
      glossary: 'Glossary',
      measures: 'Measures',
      rules: 'Flight rules',
      dial: 'Dial rules',
      formats: 'File formats',
      plan: 'Plans',
      reasons: 'Reasons',
      cli: 'Commands and options',
      'command-io': 'Input, output and exit codes',
      'level-sets': 'Level sets',
    }),
  },
  {
    text: 'Internals',
    items: pages('docs', {
      architecture: 'Architecture',
      'internals/solver': 'The solver',
      'internals/generator': 'The generators',
      'internals/share-codes': 'Share codes',
      benchmarks: 'Benchmarks',
      contributing: 'Contributing',
    }),
  },
];
