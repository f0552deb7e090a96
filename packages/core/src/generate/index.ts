export * from './designer.ts';
export * from './difficulty.ts';
export * from './generate.ts';
export * from './model.ts';
export * from './quick.ts';
export * from './survey.ts';
export * from './traps.ts';
