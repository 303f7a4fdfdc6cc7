import { build } from 'vite';

/** A program and the built packages that it imports, as one minified script that keeps its exports. */
export async function bundleOf(entry) {
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, rollupOptions: { input: entry, preserveEntrySignatures: 'strict' } },
  });
  return output[0].code;
}
