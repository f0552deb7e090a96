import { grouped, plural } from '@tileturn/core';
import type { Verdict } from '@tileturn/shell/editor';

interface Wording {
  readonly headline: string;
  readonly detail: string;
  readonly tone: 'plain' | 'good' | 'bad';
}

export function wordingOf(verdict: Verdict): Wording {
  switch (verdict.result) {
    case 'checking':
      return { headline: 'Checking…', detail: 'The solver is at work.', tone: 'plain' };
    case 'invalid':
      return { headline: 'Not a level yet', detail: '', tone: 'bad' };
    case 'unsolvable':
      return { headline: 'Cannot be won', detail: 'No run of moves wins it.', tone: 'bad' };
    case 'gave-up':
      return { headline: 'Not known', detail: 'The solver gave up on it.', tone: 'plain' };
    case 'failed':
      return { headline: 'Not known', detail: `The solver failed. ${verdict.reason}`, tone: 'bad' };
    case 'solved': {
      const { par, measures } = verdict;
      const lost = measures?.lostCoins.length;
      const facts = [
        par.perfect === par.shortest
          ? `Par ${grouped(par.perfect)}`
          : `Par ${grouped(par.perfect)} with all coins, shortest ${grouped(par.shortest)}`,
        measures?.grade ? `Difficulty ${measures.grade.difficulty} of 5` : 'Measuring…',
        ...(lost ? [`${plural(lost, 'coin')} cannot be had`] : []),
      ];
      return { headline: 'Winnable', detail: facts.join(' · '), tone: 'good' };
    }
  }
}

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
