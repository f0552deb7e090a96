import { escapeHtml } from './html.ts';

/** The HTML that shows a link's level or pack inside another page. */
export function embedCode(link: string, title: string): string {
  const source = escapeHtml(link.replace('#', '?embed#'));
  return `<iframe src="${source}" title="${escapeHtml(title)}" width="100%" height="640" style="border: 0" allow="gamepad; clipboard-write"></iframe>`;
}
