const shared = {
  // Both solvers go through one compiler with one set of settings, so neither has an edge.
  // The fixtures stay outside because they find their files by their own location.
  noExternal: [/^@arrow-exodus\/(?!fixtures)/],
  esbuildOptions(options) {
    options.conditions = ['@arrow-exodus/source'];
  },
};

export default [
  {
    ...shared,
    entry: { main: 'src/main.ts', probe: 'src/measure/probe.ts', worker: 'src/measure/worker.ts' },
    format: 'esm',
    target: 'node20',
    // The two builds run at once, and this one must not delete the other's file.
    clean: ['!board-page.*'],
  },
  { ...shared, entry: ['src/measure/board-page.ts'], format: 'iife', platform: 'browser' },
];
