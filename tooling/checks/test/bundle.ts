import { build } from 'vite';

/** A program and the built packages that it imports, as one minified script. */
export async function bundleOf(entry) {
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, rollupOptions: { input: entry } },
  });
  return output[0].code;
}
