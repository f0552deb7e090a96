const sheets = import.meta.glob<string>('./art/*.svg', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The markup of all art and icons. A page holds it once, and `<use>` elements refer to it. */
export const ART_SHEET = Object.values(sheets)
  .join('')
  .replace(/<!--.*?-->/gs, '')
  .replace(/\s+/g, ' ');
