// A hand-in is a player's wins on one pack. It holds moves and no levels, so it stays short, and
// whoever marks it replays them on their own copy of the pack.

import { InputError, plural } from '@tileturn/core';
import * as v from 'valibot';
import { isPlayable, type Pack } from '../packs/pack.ts';
import { shortText } from '../puzzle.ts';
import { DAMAGED } from './fragment.ts';

export interface HandIn {
  /** The pack's id and title. */
  readonly pack: string;
  readonly title: string;
  readonly wins: readonly (readonly [key: string, moves: string])[];
}

const text = v.string();
/** `[pack, title, ...wins]` */
const handInContents = v.tupleWithRest([text, text], v.tuple([text, text]));

export function handInFor(pack: Pack, winOn: (key: string) => string | undefined): HandIn {
  const wins = pack.levels.filter(isPlayable).flatMap(({ key }) => {
    const moves = winOn(key);
    return moves ? [[key, moves] as const] : [];
  });
  return { pack: pack.id, title: pack.title, wins };
}

export function contentsOfHandIn({ pack, title, wins }: HandIn): unknown[] {
  return [pack, title, ...wins];
}

/** Takes what a link of this kind holds. Its moves are still to be checked. */
export function handInFrom(contents: unknown): HandIn {
  if (!v.is(handInContents, contents)) throw new InputError(DAMAGED);
  const [pack, title, ...wins] = contents;
  return { pack, title: shortText(title), wins };
}

/** "Results for Week 1: 3 wins" */
export function describeHandIn({ title, wins }: HandIn): string {
  return `Results for ${title}: ${plural(wins.length, 'win')}`;
}

/** The file is plain text with the link in it, as every course's site accepts that. */
export function handInFile(handIn: HandIn, link: string, player: string): [string, string] {
  const words = `${player} ${handIn.title}`.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const heading = [describeHandIn(handIn), shortText(player.trim())].filter(Boolean).join('\n');
  return [
    [words.join('-').slice(0, 60), 'results.txt'].filter(Boolean).join('-'),
    `${heading}\n\n${link}\n`,
  ];
}
