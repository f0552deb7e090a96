/** What the course's loader makes of a file, with both of its quirks. */
export function loadAsOriginal(file) {
  const lines = file.match(/.*\n|.+/g);
  const width = lines.toSorted().at(-1).length;
  return lines
    .map((line) => line.trimEnd() + ' '.repeat(Math.max(0, width - line.length)))
    .join('\n');
}
