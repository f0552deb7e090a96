// The engines stay outside the bundle, so that what is measured is the built packages.
export default {
  entry: { bench: 'src/main.ts' },
  fixedExtension: false,
  dts: false,
  logLevel: 'warn',
  checks: { pluginTimings: false },
  deps: { onlyBundle: false },
};
