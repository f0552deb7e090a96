import type { RecordStorage } from '../src/store/index.ts';

export function memoryStorage(): RecordStorage & { texts: Map<string, string> } {
  const texts = new Map<string, string>();
  return {
    texts,
    list(folder) {
      const inside = [...texts.keys()].filter((path) => path.startsWith(`${folder}/`));
      return inside.map((path) => path.slice(folder.length + 1).split('/')[0]!);
    },
    read: (path) => texts.get(path),
    save(added, removed) {
      for (const [path, text] of added) texts.set(path, text);
      for (const path of removed) texts.delete(path);
    },
  };
}
