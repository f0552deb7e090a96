// The part of the shell that needs Node. The command, the build and the benchmark share it.
export * from './level-folder.ts';
export * from './progress-folder.ts';
