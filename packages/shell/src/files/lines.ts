/** What a line of a level's file looks like, whether or not it is valid. */
export type LineKind = 'blank' | 'numbers' | 'words' | 'tiles';

export function kindOfLine(line: string): LineKind {
  if (line.includes('##')) return 'tiles';
  if (line.trim() === '') return 'blank';
  if (/^[\s"([]*[-+]?\d|\d[\s,;"]+-?\d/.test(line)) return 'numbers';
  // A word has a lower-case vowel and three letters, which "PGE" and "xxx" do not.
  return /[aeiou]/.test(line) && /\p{L}{3}/u.test(line) ? 'words' : 'tiles';
}
