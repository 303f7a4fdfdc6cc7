export default {
  // The worker is an entry of its own, because threads load it by its path.
  entry: ['src/main.ts', 'src/worker.ts'],
  format: 'esm',
  platform: 'node',
  target: 'node20',
  clean: true,
};
