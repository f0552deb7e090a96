import type { ProgressStorage } from '../src/progress/index.ts';

/** `single` is the text of a version 1 file. */
export function memoryStorage(single?: string): ProgressStorage & { texts: Map<string, string> } {
  const texts = new Map<string, string>();
  return {
    texts,
    names: () => [...texts.keys()],
    has: (name) => texts.has(name),
    read: (name) => texts.get(name),
    write: (name, text) => void texts.set(name, text),
    remove: (name) => void texts.delete(name),
    readSingleFile: () => single,
  };
}
