// What a hand-in may hold that a search of its text would miss.

const MAIL_PART =
  /^Content-Transfer-Encoding: *base64\s*?\n(?:.+\r?\n){0,20}?\r?\n([A-Za-z\d+/=\r\n]+)/gim;
/** The start of an address in UTF-8, as it reads in UTF-16. */
const MISREAD_ADDRESS = /\u7468\u7074|\u7474[\u3a70\u7370]/;

/** The encoded bodies and attachments of a saved mail, a character to a byte. */
export function partsOfMail(text: string): string[] {
  return [...text.matchAll(MAIL_PART)].map(([, encoded]) => {
    const digits = encoded!.replace(/[\s=]/g, '');
    // One digit alone is no byte, as at the end of a mail that was cut short.
    return atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
  });
}

/** As when one shell writes a file with `>`, and another adds to it with `>>`. */
export function mixesEncodings(text: string): boolean {
  return MISREAD_ADDRESS.test(text);
}
