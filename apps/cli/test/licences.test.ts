import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test.each(['commander', 'ink', 'react', 'yoga-layout'])(
  'the command carries the licence of %s in full',
  (name) => {
    const text = readFileSync(new URL('../dist/licences.txt', import.meta.url), 'utf8');
    const notice = text
      .split(/^(?=\S+ \d+\.\d+\.\d+$)/m)
      .find((each) => each.startsWith(`${name} `));
    expect(notice).toMatch(/Copyright[^]*Permission is hereby granted[^]*WITHOUT WARRANTY/);
  },
);
