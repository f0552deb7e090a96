// Everything goes into the bundle, so that the package has no dependency. Each `import()` becomes a
// chunk, so that a command loads only what it uses.
export default {
  entry: { tileturn: 'src/main.ts', worker: 'src/worker.ts' },
  fixedExtension: false,
  dts: false,
  minify: true,
  // With DEV off, Ink's hook for React's developer tools is dropped.
  define: { 'process.env.NODE_ENV': '"production"', 'process.env.DEV': '"false"' },
  deps: { onlyBundle: false, neverBundle: ['react-devtools-core'] },
  inputOptions: { resolve: { conditionNames: ['@tileturn/source', 'node', 'default'] } },
  failOnWarn: true,
  checks: { pluginTimings: false },
};
