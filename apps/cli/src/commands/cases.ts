import { join } from 'node:path';
import { plural, printable, type Game } from '@tileturn/core';
import type { Case } from '@tileturn/core/cases';
import { gameById } from '@tileturn/shell';
import { print, remark, type Format } from '../system/output.ts';
import { saveFiles } from '../system/save-files.ts';

interface Options extends Format {
  readonly out?: string;
}

export async function cases(id: string, { out, json }: Options): Promise<void> {
  const game = gameById(id);
  const all = await game.cases();
  if (out !== undefined) {
    const texts = [
      ...all.flatMap((each) => filesOf(game, each)),
      ['README.md', listOf(all)] as const,
    ];
    saveFiles(texts.map(([path, text]) => [join(out, path), text]));
    remark(`Wrote ${plural(all.length, 'case')} to ${printable(out)}.`);
  }
  if (json) print(JSON.stringify(all.map(({ name, files, moves }) => ({ name, files, moves }))));
  else if (out === undefined) print(all.map(describe).join('\n\n'));
}

function filesOf(
  { parts }: Game,
  { name, files, input, output }: Case,
): (readonly [string, string])[] {
  const pathOf = (part: string): string => `${parts.length === 1 ? name : join(name, part)}.txt`;
  return [
    ...parts.map((part, index) => [pathOf(part), files[index]!] as const),
    [`${name}.in`, input],
    [`${name}.out`, output],
  ];
}

function listOf(all: readonly Case[]): string {
  const how = 'Given NAME.in as its input, a program should show NAME.out.';
  return `# Cases\n\n${how}\n\n${all.map(({ name, rule }) => `- ${name}: ${rule}\n`).join('')}`;
}

function describe({ name, rule, files, moves }: Case): string {
  return [`${name}: ${rule}`, ...files, `Moves: ${moves}`].join('\n');
}
