import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';

/** The bot reads `../locales/en.ftl`, so the build is laid out as `src/` is. */
const english: Plugin = {
  name: 'english',
  generateBundle() {
    const source = readFileSync('src/locales/en.ftl', 'utf8');
    this.emitFile({ type: 'asset', fileName: 'locales/en.ftl', source });
  },
};

export default defineConfig({
  plugins: [english],
  build: {
    ssr: 'src/bot/index.ts',
    outDir: 'out/bot',
    license: { fileName: 'licenses.md' },
    rollupOptions: {
      output: { entryFileNames: 'code/[name].js', chunkFileNames: 'code/[name].js' },
    },
  },
  // An npm install has none of the libraries, so they are bundled.
  ssr: { noExternal: true },
});
