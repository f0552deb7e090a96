export * from './folder.ts';
export * from './level-set.ts';
export * from './make-pack.ts';
export * from './pack-as-files.ts';
export * from './pack-file.ts';
export * from './pack-folder.ts';
export * from './pack.ts';
