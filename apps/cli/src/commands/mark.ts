import { InputError } from '@tileturn/core';
import { contentsOfFile } from '@tileturn/shell/opening';
import { submissionsOf, type Submission } from '../input/hand-ins.ts';
import { markAnswers } from './mark-answers.ts';
import { markHandIns, type MarkFormat } from './mark-hand-ins.ts';

export function mark(pack: string, words: string[], format: MarkFormat): Promise<void> {
  const submissions = submissionsOf(words);
  const kinds = submissions.map(holdsAnswers);
  return kinds.includes(true) && !kinds.includes(false)
    ? markAnswers(pack, submissions, format)
    : markHandIns(pack, submissions, format);
}

/** A set's own lines have an id and moves, so they are answers too. Nothing if it cannot be told. */
function holdsAnswers(submission: Submission): boolean | undefined {
  try {
    return ['answers', 'level-set'].includes(contentsOfFile(submission.open().start()).kind);
  } catch (error) {
    if (error instanceof InputError) return submission.name.endsWith('.jsonl') || undefined;
    throw error;
  }
}
