import { readFileSync } from 'node:fs';
import license from 'rollup-plugin-license';

/** A library that ships without its licence has a copy in licences/, or the build fails. */
function notice({ name, version, licenseText }) {
  return `${name} ${version}\n\n${licenseText ?? readFileSync(`licences/${name}.txt`, 'utf8')}`;
}

/** Writes the licence of each library that a package bundles. */
export const licences = license({
  thirdParty: {
    multipleVersions: true,
    output: {
      file: 'dist/licences.txt',
      template: (libraries) => libraries.map(notice).sort().join('\n\n'),
    },
  },
});
