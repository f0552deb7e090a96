/** A tiny level, and moves on it that are drawn as an arrow. */
interface Example {
  readonly files: readonly string[];
  readonly moves: string;
}

const grid = (...rows: string[]): string => rows.join('\n');

/** By game: a picture for each entry of its `howToPlay`. */
export const EXAMPLES: Readonly<Record<string, readonly Example[]>> = {
  mario: [
    { files: [grid('', '  ##', '* ##  I', '#######')], moves: 'rrrrr' },
    { files: [grid('*', '##', '##$@  I', '#######')], moves: 'rrrrr' },
    { files: [grid('', '* @  I', '######')], moves: 'rarrr' },
    { files: [grid('', '* ^   I', '#### ##')], moves: 'rrr' },
  ],
  prison: [
    { files: [grid('#######', '#P    #', '# ### #', '#    E#', '#######'), ''], moves: 'RRRRD' },
    {
      files: [grid('#######', '#P#   #', '# #   #', '#    E#', '#######'), '1 3 2 R L'],
      moves: '',
    },
    {
      files: [grid('#######', '###  ##', '#P   E#', '###  ##', '#######'), '1 3 1 D D U U'],
      moves: '',
    },
    {
      files: [grid('#######', '#P    #', '###   #', '#E    #', '#######'), '3 3 1 L R R'],
      moves: '',
    },
  ],
};
