/** Whether a command's argument is meant as a link. */
export function looksLikeLink(text: string): boolean {
  return /^[\s(<["']*(https?:\/\/|#)/i.test(text);
}

/** The links in a text such as a mail. Each may still be damaged. */
export function findLinks(text: string): string[] {
  return text.match(/#p?\d+\.[\w-]{8}[^#]*/g) ?? [];
}
