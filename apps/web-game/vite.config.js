import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const manifest = {
  name: 'Arrow Exodus',
  short_name: 'Arrow Exodus',
  description: 'Tap an arrow and it flies. Find the order that frees them all.',
  display: 'standalone',
  theme_color: '#0e1233',
  background_color: '#0e1233',
  icons: [
    { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
    { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
};

export default defineConfig({
  // Relative URLs and a hash router let the same files be served from any sub-path.
  base: './',
  resolve: { conditions: ['@arrow-exodus/source', ...defaultClientConditions] },
  build: {
    outDir: process.env.GAME_DIST ?? 'dist',
    emptyOutDir: true,
    modulePreload: { polyfill: false },
  },
  worker: { format: 'es' },
  plugins: [
    react(),
    VitePWA({
      manifest,
      injectRegister: false,
      workbox: {
        globPatterns: ['**/*.{js,css,html,svg,woff2}'],
        clientsClaim: true,
        // Every page of the game is one file. Other addresses in its folder are the host's own.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
});
