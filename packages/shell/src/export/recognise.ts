/** The id of the element that holds an exported game's data. */
export const DATA_ID = 'tileturn-game';

/** Allows for a host that has minified the page. The data holds no `<`. */
const DATA_ELEMENT = /<script\s[^<>]{0,99}\bid=["']?tileturn-game\b[^<>]{0,99}>([^<]*)/;

/** The text of the data element, if a page has one. */
export function exportDataIn(page: string): string | undefined {
  return DATA_ELEMENT.exec(page)?.[1];
}

/** Whether a text is meant as an exported game, sound or not. */
export function looksLikeExport(text: string): boolean {
  return exportDataIn(text) !== undefined;
}
