// Finds links in text as mail programs and chats deliver it. The text is first unescaped, and every
// break in it becomes one space. The patterns then allow a space between any two characters.

/** `%23`, also when escaped again; quoted-printable's `=23`; HTML's `&#x23;` and `&#35;`. */
const CODED_CHARACTER = /(?:%(?:25)*|=(?=[0-9A-F]{2}))([0-9A-Fa-f]{2})|&#x(\w{1,6});|&#(\d{1,7});/g;
/** A soft line break of quoted-printable, and the backslash that Markdown and JSON put before a sign,
 * and the zeros of UTF-16 that was appended to other text. */
const ADDED = /=\r?\n|\0|\\(?=[-_#./*])/g;
/** One mail filter writes `-` for `%`, and `_` for `/`. */
const FILTERED = /(?<=\/v2\/url\?u=)[\w.-]+/g;
/** Wrapping and quoting, in plain text, HTML, JSON and RTF. */
const BREAKS = /(?:<w?br ?\/?>|&(?:gt|nbsp|shy);|\\[rn]?|[\s>\u00ad\u200b-\u200d\u2060])+/g;

/** The page that a link leads to. One mail filter turns the `#` after it into `*`. */
const PAGE = String.raw`(?:/open/(?:index\.html)?(?:\?embed)? ?\*?)?`;
/** The kind and version, then zlib's header, which tells a link from "exercise #1." and a sentence. */
const START = String.raw`(?:# ?[pr]? ?\d{1,3}|\b[pr]?\d) ?\. ?e ?[AFJN]`;
const WHOLE = String.raw`${START}[\w -]+\.(?: ?[0-9a-f]){10}`;

const LINK = new RegExp(
  [
    `${PAGE}(?<fragment>${WHOLE}|${START}[\\w -]*(?:\\.\\w*)?|#[pr]?\\d\\.e\\b)`,
    // A page's address with little or nothing after it, as copied from the address bar.
    String.raw`/(?:open|pack|pack/level|play/[\w-]+/\w+)/(?:#[\w.-]*|(?![\w]))`,
    // The end of a link whose start is lost, or whose letters were all put in one case.
    String.raw`\.(?<=[\w-]{16}\.)(?:[0-9a-f]{10}|[0-9A-F]{10})\b`,
    // An address that was shortened for show, before its fragment began.
    String.raw`https?://[^\s#]{1,60}?(?<!\.e[AFJN]\S*)(?:…|\.\.\.)`,
  ].join('|'),
  'g',
);

/**
 * Everything in a text that looks like one of our links, in order. Each is a fragment, or what is
 * left of a link. `readFragment` refuses those that are damaged.
 */
export function findLinks(text: string): string[] {
  // Most texts that are searched are levels, which may be large and have none of these.
  if (!/[./%=&]/.test(text)) return [];
  return [...unescaped(text).matchAll(LINK)].map(({ 0: found, groups }) => {
    const fragment = groups!.fragment?.replace(/^#?/, '#');
    return (fragment ?? (found.startsWith('/') ? found : `#${found}`)).replaceAll(' ', '');
  });
}

/** The addresses in a text that break off before the page that its whole links lead to. */
export function findCutAddresses(text: string): string[] {
  const plain = unescaped(text);
  const [, page] = /(https?:\/\/[\w.:/~-]{1,200}\/open\/)#/.exec(plain) ?? [];
  if (!page) return [];
  const site = page.replace(/\/open\/$/, '');
  return [...plain.matchAll(/https?:\/\/\S*/g)]
    .filter(({ 0: address, index }) => {
      const isWrapped = plain
        .slice(index, index + 2 * page.length)
        .replaceAll(' ', '')
        .startsWith(page);
      return page.startsWith(address) && !isWrapped && address.replace(/\/$/, '') !== site;
    })
    .map(([address]) => address);
}

/** Whether something that `findLinks` found has all the parts of a link. It may still be altered. */
export function isWholeLink(link: string): boolean {
  return new RegExp(`^${WHOLE}`).test(link);
}

/** Whether a command's argument is meant as a link, whatever it is quoted with. */
export function looksLikeLink(text: string): boolean {
  return /^[\s(<>["'`*_“‘«]*(https?:\/\/|#)/i.test(text) || findLinks(text).some(isWholeLink);
}

function unescaped(text: string): string {
  return text
    .replace(ADDED, '')
    .replace(FILTERED, (address) => address.replaceAll('-', '%').replaceAll('_', '/'))
    .replace(CODED_CHARACTER, (_, byte?: string, hex?: string, decimal?: string) => {
      const code = decimal ? Number(decimal) : parseInt(byte ?? hex!, 16);
      // A link is ASCII, so anything else in one was put there as a place to break it.
      return code < 128 ? String.fromCharCode(code) : ' ';
    })
    .replace(BREAKS, ' ');
}
