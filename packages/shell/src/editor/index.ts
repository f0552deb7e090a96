export { readDraft, writeDraft, type Draft } from './draft.ts';
export * from './drafts.ts';
export * from './editing.ts';
export * from './keys.ts';
export type { Verdict } from './verdict.ts';
