import { licences } from '../../tsdown.licences.js';

// Everything is bundled, so that the package has no dependency. Each `import()` becomes a chunk, so
// that a command loads only what it uses.
export default {
  entry: { tileturn: 'src/main.ts', worker: 'src/worker.ts' },
  fixedExtension: false,
  dts: false,
  minify: true,
  define: { 'process.env.NODE_ENV': '"production"' },
  // Ink imports its optional debugger only under DEV=true, which `ui/start.ts` unsets.
  deps: { onlyBundle: false, neverBundle: ['react-devtools-core'] },
  inputOptions: { resolve: { conditionNames: ['@tileturn/source', 'node', 'default'] } },
  // What most commands use goes in one file: `solve` then starts in 52 ms, and in 63 ms without.
  outputOptions: { codeSplitting: { groups: [{ name: 'shared', minShareCount: 12 }] } },
  copy: ['../web/dist/game.txt', { from: 'python/*.py', to: 'dist/python' }],
  failOnWarn: true,
  checks: { pluginTimings: false, ineffectiveDynamicImport: false },
  plugins: [licences],
};
