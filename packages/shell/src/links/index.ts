export * from './find.ts';
export { describeHandIn, handInFile, handInFor, type HandIn } from './hand-in.ts';
export * from './link.ts';
