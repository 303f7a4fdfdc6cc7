export default {
  entry: { main: 'src/main.ts', probe: 'src/measure/probe.ts', worker: 'src/measure/worker.ts' },
  format: 'esm',
  target: 'node20',
  clean: true,
  // Both solvers go through one compiler with one set of settings, so neither has an edge.
  // The fixtures stay outside because they find their files by their own location.
  noExternal: [/^@arrow-exodus\/(?!fixtures)/],
  esbuildOptions(options) {
    options.conditions = ['@arrow-exodus/source'];
  },
};
