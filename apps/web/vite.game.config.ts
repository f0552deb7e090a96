// Builds the template of an exported game: src/exported/ and all that it imports, as one page.

import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defaultClientConditions, defineConfig, type Plugin } from 'vite';
import { BUILD_TARGET } from './browsers.js';

const pathOf = (file: string): string => fileURLToPath(new URL(file, import.meta.url));
const read = (file: string): string => readFileSync(pathOf(file), 'utf8');

/** Replaces the build's files by one page that holds them all. */
const onePage: Plugin = {
  name: 'one-page',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      function take(name: string): string {
        const file = bundle[name]!;
        delete bundle[name];
        return file.type === 'chunk' ? file.code : file.source.toString();
      }
      const notices = [
        `# Tileturn\n\n${read('../../LICENSE')}`,
        `# The font, Fredoka\n\n${read('node_modules/@fontsource-variable/fredoka/LICENSE')}`,
        take('licences.txt'),
      ].join('\n');
      const parts: Record<string, string> = {
        style: `<style>${take('game.css')}</style>`,
        licences: `<pre id="licences" hidden>${notices.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</pre>`,
        // In a script element these would end it, or hide its end.
        script: `<script type="module">${take('game.js').replace(/<(?=\/script|!--)/gi, '\\x3c')}</script>`,
      };
      const page = read('src/exported/page.html');
      const source = page.replace(/<!--(\w+)-->/g, (slot, name: string) => parts[name] ?? slot);
      // Not `.html`, since the site serves this file and some hosts rewrite the pages that they serve.
      this.emitFile({ type: 'asset', fileName: 'game.txt', source });
    },
  },
};

export default defineConfig({
  plugins: [svelte({ configFile: false, compilerOptions: { runes: true } }), onePage],
  // Ours needs files that SvelteKit makes, and this build comes first.
  tsconfig: '../../tsconfig.base.json',
  resolve: {
    conditions: ['@tileturn/source', ...defaultClientConditions],
    alias: [
      { find: '$lib', replacement: pathOf('src/lib') },
      { find: /\?worker$/, replacement: '?worker&inline' },
    ],
  },
  build: {
    target: BUILD_TARGET,
    license: { fileName: 'licences.txt' },
    assetsInlineLimit: Infinity,
    chunkSizeWarningLimit: 1000,
    cssCodeSplit: false,
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: {
      input: { game: 'src/exported/main.ts' },
      output: { codeSplitting: false, entryFileNames: 'game.js', assetFileNames: 'game[extname]' },
    },
  },
});
