export * from './find.ts';
export * from './link.ts';
