import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

// Everything is bundled, so that the package has no dependency.
const shared = {
  dts: false,
  minify: true,
  deps: { onlyBundle: false },
  inputOptions: { resolve: { conditionNames: ['@tileturn/source', 'node', 'default'] } },
  failOnWarn: true,
  checks: { pluginTimings: false, legacyCjs: false },
};

// The commands are CommonJS, as Node's loader of ES modules takes longer than most of them do.
// Each `import()` becomes a chunk, so that a command loads only what it uses.
const commands = {
  entry: { tileturn: 'src/main.ts', worker: 'src/worker.ts' },
  format: 'cjs',
  // What nearly every command needs is one file and not a dozen.
  outputOptions: {
    codeSplitting: { groups: [{ name: 'games', test: /(core.src.*|catalogue|puzzle)\.ts$/ }] },
  },
  outExtensions: () => ({ js: '.js' }),
  plugins: {
    name: 'commands',
    resolveId: (id) => (id.endsWith('/ui/start.ts') ? { id: './ui.mjs', external: true } : null),
    // Commander needs this only for commands in other programs, and it is slow to load.
    transform: (code, id) =>
      id.includes('commander') ? code.replace("require('node:child_process')", '{}') : null,
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'package.json', source: '{"type":"commonjs"}\n' });
    },
  },
};

// Ink can only be an ES module. This bundle has its own copy of each class, so only plain data and
// functions may pass from the commands to it.
const ui = {
  entry: { ui: 'src/ui/start.ts' },
  format: 'esm',
  // Yoga decodes its WebAssembly itself if it finds no `fetch`, which is slow to load.
  define: { 'process.env.NODE_ENV': '"production"', fetch: 'undefined' },
  outputOptions: { codeSplitting: false },
  plugins: {
    name: 'lighter-ink',
    // Ink's own measure compiles a pattern of every emoji before the first frame.
    resolveId(id) {
      return id === 'string-width' ? this.resolve('fast-string-width', import.meta.filename) : null;
    },
    load: (id) => (/ink[\\/]build[\\/]devtools\.js$/.test(id) ? '' : null),
  },
};

/** The licences of bundled libraries ask to go wherever their code goes. */
function licences(fileName) {
  return {
    name: 'licences',
    generateBundle(_, bundle) {
      const libraries = Object.values(bundle)
        .flatMap((chunk) => chunk.moduleIds ?? [])
        .map((id) => /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id.replaceAll('\\', '/')))
        .filter(Boolean);
      const notices = [...new Map(libraries)].map(([folder, name]) => {
        const read = (file) => readFileSync(join(folder, file), 'utf8');
        const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
        return `${name}\n\n${file ? read(file) : JSON.parse(read('package.json')).license}\n`;
      });
      this.emitFile({ type: 'asset', fileName, source: notices.sort().join('\n') });
    },
  };
}

export default Object.entries({ commands, ui }).map(([name, build]) => ({
  ...shared,
  ...build,
  plugins: [build.plugins, licences(`${name}.licences.txt`)],
}));
