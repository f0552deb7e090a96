// Tells a pack's file from others, without the code that reads it.

export const PACK_FORMAT = 'tileturn-pack';

/** Whether a text is meant as a pack file, sound or not, and in whatever encoding. */
export function looksLikePack(text: string): boolean {
  // A brace alone would not do: RTF starts with one too.
  return /^\s*\{\s*"/.test(text) || text.replaceAll('\0', '').includes(PACK_FORMAT);
}
