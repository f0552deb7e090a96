import type { Files } from '@tileturn/core';
import type { Draft } from '../puzzle.ts';
import type { RecordOf } from '../store/kinds.ts';

export function draftTitle({ title }: Pick<Draft, 'title'>): string {
  return title.trim() || 'Untitled level';
}

export function sameFiles(one: Files, other: Files): boolean {
  return one.every((text, part) => text === other[part]);
}

type Comparable = Draft & Pick<RecordOf<'draft'>, 'source'>;

export function sameDraft(one: Comparable, other: Comparable): boolean {
  return (
    one.game === other.game &&
    one.title === other.title &&
    JSON.stringify(one.source) === JSON.stringify(other.source) &&
    sameFiles(one.files, other.files)
  );
}
