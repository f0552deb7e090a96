import { decodeText } from '@tileturn/core/decode';
import { describe, expect, test } from 'vitest';
import {
  draftOf,
  FILE_ROLES,
  groupLevels,
  puzzleOf,
  roleOf,
  withPartners,
} from '../src/files/index.ts';

const LEVEL = '\n   $\n  ### @ I\n#########\n';
const MAP = '#######\n#P    #\n#    E#\n#######\n';
const GUARDS = '1 4 1 L R\n';
/** With no byte-order mark, so that it is misread. */
const utf16 = (text: string) => decodeText(Buffer.from(text, 'utf16le'));

describe('the role of a file', () => {
  test.each([
    ['a sound level', LEVEL, 'level'],
    ['a level with G for I', LEVEL.replace('I', 'G'), 'level'],
    ['a level with G for I and nothing else', '    G\n#####\n', 'level'],
    ['a level with P for the start', LEVEL.replace('  #', 'P #'), 'level'],
    ['a level with dots for air', LEVEL.replaceAll(' ', '.'), 'level'],
    ['a level with tabs', LEVEL.replace('   ', '\t'), 'level'],
    ['a level under a title', `Escape to the peak 2 1\n${LEVEL}`, 'level'],
    ['a level with only ground', '\n#####\n', 'level'],
    ['a level in UTF-16', utf16(LEVEL), 'level'],
    ['a sound map', MAP, 'map'],
    ['a map with dots for floor', MAP.replaceAll(' ', '.'), 'map'],
    ['a map with stars for walls', MAP.replaceAll('#', '*'), 'map'],
    ['a map with X for walls', MAP.replaceAll('#', 'X'), 'map'],
    ['a map with no exit', MAP.replace('E', ' '), 'map'],
    ['a map under a title', `First wing\n${MAP}`, 'map'],
    ['a map under its size', `4 7\n${MAP}`, 'map'],
    ['a map with no border', 'PGE', 'map'],
    ['a map in lower case', MAP.toLowerCase(), 'map'],
    ['a map past the limit', MAP + '#\n'.repeat(200_000), 'map'],
    ['a map in UTF-16', utf16(MAP), 'map'],
    ['sound guards', GUARDS, 'guards'],
    ['guards with one number', '5 U U L L\n', 'guards'],
    ['guards under a header', `row,col,range,moves\n"1","4","1","L R"\n`, 'guards'],
    ['guards with a comment', `# the yard\n${GUARDS}`, 'guards'],
    ['guards with labels', 'guard: 1 4 1 L R\n', 'guards'],
    ['guards in UTF-16', utf16(GUARDS), 'guards'],
    ['an empty room', '####\n#  #\n####\n', undefined],
    ['prose', 'Dear class,\nI hope you like these.\n', undefined],
    ['nothing', '', undefined],
  ])('%s', (_, text, part) => expect(roleOf({ name: 'a.txt', text })?.part).toBe(part));

  test('the name counts only where the text leaves doubt', () => {
    const partOf = (name: string, text: string) => roleOf({ name, text })?.part;
    expect(partOf('map.txt', LEVEL)).toBe('level');
    expect(partOf('level1.txt', MAP)).toBe('map');
    expect(partOf('Level2-Map.TXT', '####\n#  #\n####\n')).toBe('map');
    expect(partOf('maps/guard.txt', '')).toBe('guards');
    expect(partOf('mario.txt', '')).toBe('level');
  });
});

describe('grouping', () => {
  const group = (files: Record<string, string>) =>
    groupLevels(Object.entries(files).map(([name, text]) => ({ name, text })));
  const namesIn = (files: Record<string, string>) =>
    group(files).levels.map(({ title, files }) => [title, ...files.map((file) => file?.name)]);

  test('files named alike in one folder are a level, in the order given', () => {
    expect(
      namesIn({
        'guards2.txt': GUARDS,
        'hill.txt': LEVEL,
        'map2.txt': MAP,
        'yard.txt': MAP,
        'yard-guards.txt': '',
        'wing/map.txt': MAP,
        'wing/guards.txt': GUARDS,
        'cell/map.txt': MAP,
      }),
    ).toEqual([
      ['map2', 'map2.txt', 'guards2.txt'],
      ['hill', 'hill.txt'],
      ['yard', 'yard.txt', 'yard-guards.txt'],
      ['wing', 'wing/map.txt', 'wing/guards.txt'],
      ['cell', 'cell/map.txt', undefined],
    ]);
  });

  test('the only two that lack each other are a level, but no pair is picked from more', () => {
    expect(namesIn({ 'a.txt': GUARDS, 'b.txt': MAP })).toEqual([['b', 'b.txt', 'a.txt']]);
    expect(namesIn({ 'a.txt': '', 'b.txt': MAP })).toEqual([['b', 'b.txt', 'a.txt']]);
    expect(namesIn({ 'a.txt': GUARDS, 'b.txt': MAP, 'c.txt': MAP })).toHaveLength(3);
  });

  test('a broken file stays with its partner, and its fault is named', () => {
    const faultOf = (files: Record<string, string>) => () => puzzleOf(group(files).levels[0]);
    expect(faultOf({ 'a.txt': MAP, 'b.txt': '5 U U L L' })).toThrow('b.txt:1:3: the column');
    expect(faultOf({ 'map.txt': '\n####', 'guards.txt': '' })).toThrow('no player');
    expect(faultOf({ 'c.png': '\ufffdPNG\r\n\0 12' })).toThrow('c.png:1:1: this is not UTF-8');
    expect(faultOf({ 'map.txt': MAP })).toThrow('map.txt: its guards file is missing');
  });

  test('a file given later joins its partner, and replaces the one that it mends', () => {
    const [map, bad, good, level] = [MAP, '5 U', GUARDS, LEVEL].map((text, index) => ({
      name: `${index}.txt`,
      text,
    }));
    expect(withPartners([good], [bad, map])).toEqual([map, good]);
    expect(withPartners([level], [map])).toEqual([level]);
  });

  test('an unclear file is handed back, and takes the role that the user gives', () => {
    const file = { name: 'a.txt', text: '####\n#  #\n####\n' };
    expect(groupLevels([file])).toEqual({ levels: [], unclear: [file] });
    const role = FILE_ROLES.find(({ part }) => part === 'map');
    expect(groupLevels([{ ...file, role }]).levels[0].game.id).toBe('prison');
  });
});

test('a file in UTF-16 comes to the editor as the text that its author saw', () => {
  const { levels } = groupLevels([{ name: 'hill.txt', text: utf16(LEVEL) }]);
  expect(draftOf(levels[0]).files).toEqual([LEVEL]);
});
