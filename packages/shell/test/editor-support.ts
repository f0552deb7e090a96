export function memoryDrawer() {
  const texts = new Map();
  return {
    ids: () => [...texts.keys()],
    read: (id) => texts.get(id),
    write: (id, text) => void texts.set(id, text),
    remove: (id) => void texts.delete(id),
  };
}
