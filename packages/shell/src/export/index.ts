export * from './embed.ts';
export * from './game-file.ts';
export * from './prove.ts';
export { DATA_ID, looksLikeExport } from './recognise.ts';
