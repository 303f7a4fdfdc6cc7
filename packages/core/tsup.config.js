import { library } from '@arrow-exodus/config/tsup';

// Terser packs it 4% tighter. Left to itself it would move functions into the loops that call them.
export default {
  ...library,
  minify: 'terser',
  terserOptions: { compress: { passes: 2, reduce_funcs: false, inline: false }, toplevel: true },
};
