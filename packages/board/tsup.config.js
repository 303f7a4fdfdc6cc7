import { readFileSync } from 'node:fs';
import { library } from '@arrow-exodus/config/tsup';

/**
 * Properties that never leave the package, and so may be renamed to keep it within its size limit.
 * A name that a user, core or the DOM also uses must not be listed.
 */
const INTERNAL_PROPERTIES = `
  away begin buttonOf canZoom causes colour colourOf dragPans dress focused follow followFocus frame
  frames holds hover ink isBlocked isCramped isThin isZoomed keepTo keySlots last lens measure motion
  node overlay panBy partner pen readable repeats resize root seal select selected setMoving showTable since
  standing stopsScrolling surface tabStop table tag time toBoard twins watch zoom
`;

/** The line breaks in the style sheet are only for its readers. */
const joinStyleLines = {
  name: 'join-style-lines',
  setup(build) {
    build.onLoad({ filter: /live.style\.ts$/ }, ({ path }) => ({
      loader: 'ts',
      contents: readFileSync(path, 'utf8').replace(/`[^`]*`/g, (css) => css.replace(/\r?\n/g, '')),
    }));
  },
};

export default [
  {
    ...library,
    entry: ['index', 'svg', 'motion', 'react', 'element'].map((name) => `src/${name}.ts`),
    // Smaller by 4% than esbuild's, and told to keep React's 'use client'.
    minify: 'terser',
    terserOptions: {
      compress: {
        ecma: 2020,
        passes: 3,
        pure_getters: true,
        unsafe_arrows: true,
        directives: false,
      },
    },
    esbuildPlugins: [joinStyleLines],
    esbuildOptions(options) {
      options.mangleProps = new RegExp(`^(${INTERNAL_PROPERTIES.trim().split(/\s+/).join('|')})$`);
    },
    // The two builds run at once, and this one must not delete the other's file.
    clean: ['!arrow-exodus-board.js*'],
  },
  // The element with all that it needs, for a script tag. A classic script also runs from file://.
  {
    ...library,
    entry: { 'arrow-exodus-board': 'src/element.ts' },
    format: 'iife',
    outExtension: () => ({ js: '.js' }),
    noExternal: [/./],
    dts: false,
    clean: false,
    esbuildOptions(options) {
      options.conditions = ['@arrow-exodus/source'];
    },
  },
];
