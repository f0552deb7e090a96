const shared = {
  fixedExtension: false,
  dts: false,
  logLevel: 'warn',
  checks: { pluginTimings: false },
};

export default [
  // The suites import the built engines, as a bot does. The shell gets them from source, as in the
  // apps: a built engine has its own copy of core, whose errors the shell would not know.
  {
    ...shared,
    entry: { bench: 'src/main.ts' },
    deps: { onlyBundle: false, alwaysBundle: (_, importer) => /packages.shell/.test(importer) },
    inputOptions: { resolve: { conditionNames: ['@tileturn/source', 'node', 'default'] } },
  },
  // Bundled as the command is.
  {
    ...shared,
    entry: { 'one-line-ink': 'src/peers/one-line-ink.ts' },
    minify: true,
    define: { 'process.env.NODE_ENV': '"production"' },
    deps: { onlyBundle: false, neverBundle: ['react-devtools-core'] },
  },
];
