/** Whether a command's argument is meant as a link. */
export function looksLikeLink(text: string): boolean {
  return /^[\s(<["']*(https?:\/\/|#)/i.test(text);
}

/** The links in a text such as a mail, which may break them anywhere. Each may still be damaged. */
export function findLinks(text: string): string[] {
  // The two letters are zlib's header, which tells a link from "exercise #1." and a next sentence.
  return text.replace(/[\r\n][\s>]*/g, '').match(/#p?\d+\.e[AFJN][\w-]{6}[^#]*/g) ?? [];
}
