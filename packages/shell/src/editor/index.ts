export { nearestOn, samePoint } from './cells.ts';
export { readDraft, titleOf, writeDraft, type Draft } from './draft.ts';
export * from './drafts.ts';
export * from './editing.ts';
export * from './keys.ts';
export type { Verdict } from './verdict.ts';
