/** Whether a command's argument is meant as a link. */
export function looksLikeLink(text: string): boolean {
  return /^[\s(<["']*(https?:\/\/|#)/i.test(text);
}

/** The links in a text such as a mail, which may break them anywhere. Each may still be damaged. */
export function findLinks(text: string): string[] {
  return text.replace(/[\r\n][\s>]*/g, '').match(/#p?\d+\.[\w-]{8}[^#]*/g) ?? [];
}
