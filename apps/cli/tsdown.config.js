import { readFileSync } from 'node:fs';
import license from 'rollup-plugin-license';

/** A library that ships without its licence has a copy in licences/, or the build fails. */
function notice({ name, version, licenseText }) {
  return `${name} ${version}\n\n${licenseText ?? readFileSync(`licences/${name}.txt`, 'utf8')}`;
}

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
  copy: ['../web/dist/game.txt'],
  failOnWarn: true,
  checks: { pluginTimings: false, ineffectiveDynamicImport: false },
  plugins: [
    license({
      thirdParty: {
        multipleVersions: true,
        output: {
          file: 'dist/licences.txt',
          template: (libraries) => libraries.map(notice).sort().join('\n\n'),
        },
      },
    }),
  ],
};
