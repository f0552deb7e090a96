const shared = {
  fixedExtension: false,
  dts: false,
  logLevel: 'warn',
  checks: { pluginTimings: false },
};

export default [
  // The engines stay outside the bundle, so that what is measured is the built packages.
  { ...shared, entry: { bench: 'src/main.ts' }, deps: { onlyBundle: false } },
  // Bundled as the command is.
  {
    ...shared,
    entry: { 'one-line-ink': 'src/peers/one-line-ink.ts' },
    minify: true,
    define: { 'process.env.NODE_ENV': '"production"' },
    deps: { onlyBundle: false, neverBundle: ['react-devtools-core'] },
  },
];
