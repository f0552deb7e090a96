export * from './folder.ts';
export * from './make-pack.ts';
export * from './pack-file.ts';
export * from './pack-folder.ts';
export * from './pack.ts';
export * from './recognise.ts';
