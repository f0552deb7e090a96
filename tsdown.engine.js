// How each engine is built. Core goes into the bundle, types included, so that an engine installs alone.
export default {
  cwd: process.cwd(),
  entry: { index: 'src/index.ts', classic: 'src/classic/index.ts', game: 'src/game.ts' },
  platform: 'neutral',
  deps: { neverBundle: [/^node:/] },
  dts: { eager: true },
  logLevel: 'warn',
  failOnWarn: true,
  checks: { pluginTimings: false },
};
