// The Node side of core, for the engines' classic entries and the command.
export * from './files.ts';
export * from './typed-lines.ts';
