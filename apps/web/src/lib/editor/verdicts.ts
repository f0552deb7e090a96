import type { Verdict } from '@tileturn/shell/editor';

interface Wording {
  readonly headline: string;
  readonly detail: string;
  readonly tone: 'plain' | 'good' | 'bad';
}

export function wordingOf({ result, explanation, failure }: Verdict): Wording {
  const noteOn = (wanted: string): string =>
    explanation?.notes.find(({ topic }) => topic === wanted)?.text ?? '';
  const detail = noteOn('verdict');
  switch (result) {
    case 'checking':
      return { headline: 'Checking…', detail: 'The solver is at work.', tone: 'plain' };
    case 'invalid':
      return { headline: 'Not a level yet', detail, tone: 'bad' };
    case 'stopped':
      return { headline: 'Not known', detail: 'You stopped the solver.', tone: 'plain' };
    case 'failed':
      return { headline: 'Not known', detail: `The solver failed. ${failure}`, tone: 'plain' };
    case 'unsolvable':
      return {
        headline: 'Cannot be won',
        detail: noteOn('why') || 'No run of moves wins it.',
        tone: 'bad',
      };
    case 'gave-up':
      return explanation!.route.length > 0
        ? { headline: 'Winnable, par not known', detail, tone: 'good' }
        : { headline: 'Not known', detail, tone: 'plain' };
    case 'solved':
      return { headline: 'Winnable', detail: `${detail} ${noteOn('difficulty')}`, tone: 'good' };
  }
}

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
