/** By game: the files of a level that shows it off on the home page, in place of its first. */
export const POSTERS: Readonly<Record<string, readonly string[]>> = {
  mario: [
    [
      '      $    I',
      '     ###  ##',
      '  *     @ ##',
      ' ###$  #####',
      '##### ^#####',
      '############',
    ].join('\n'),
  ],
  prison: [
    [
      '############',
      '#   #      #',
      '# P #     E#',
      '#       ####',
      '##  #      #',
      '#   #      #',
      '############',
    ].join('\n'),
    '2 6 1 D U\n5 9 1 L R',
  ],
};
