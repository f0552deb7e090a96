export { addedPack, addedPacks, addPack, removePack, type ListedPack } from './added.ts';
export * from './holdings.ts';
export { checkPacks, isHopeless, keepCheckingPacks } from './hopeless.ts';
export * from './library.ts';
export * from './pars.ts';
export * from './plans.ts';
export * from './standing.ts';
