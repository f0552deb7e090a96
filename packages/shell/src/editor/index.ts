export { draftTitle, sameFiles } from './draft.ts';
export * from './drafts.ts';
export * from './editing.ts';
export * from './keys.ts';
export * from './overlay.ts';
export { TOOLS, type Tool } from './strokes.ts';
export type { Offers } from './suggestions.ts';
export * from './wording.ts';
