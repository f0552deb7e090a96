import { homedir } from 'node:os';

/** A path as it is typed at a prompt, where no shell takes off quotes or expands `~`. */
export function typedPath(text: string): string {
  return text
    .trim()
    .replace(/^(['"])(.*)\1$/s, '$2')
    .replace(/^~(?=[\\/])/, homedir);
}
