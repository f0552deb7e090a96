export * from './make-pack.ts';
export * from './pack-file.ts';
export * from './pack-folder.ts';
