import { join } from 'node:path';
import { plural, printable, type Game } from '@tileturn/core';
import type { Case, Exercise, FunctionCase, GameCase } from '@tileturn/core/cases';
import { gameById } from '@tileturn/shell';
import { indented } from '../grading/layout.ts';
import { pythonFiles } from '../grading/python.ts';
import { print, remark, type Format } from '../system/output.ts';
import { saveFiles } from '../system/save-files.ts';

interface Options extends Format {
  readonly out?: string;
}

type File = readonly [path: string, text: string];

export async function cases(id: string, { out, json }: Options): Promise<void> {
  const game = gameById(id);
  const exercise = await game.exercise();
  const { games, functions, support } = exercise;
  if (out !== undefined) {
    const files: File[] = [
      ...games.flatMap((each) => filesOf(game, exercise, each)),
      ...support.map((name): File => [name, pythonFiles()[name]!]),
      ['README.md', readme(game, exercise)],
    ];
    saveFiles(files.map(([path, text]) => [join(out, path), text]));
    remark(`Wrote ${plural(games.length + functions.length, 'case')} to ${printable(out)}.`);
  }
  if (json) {
    const rows = games.map(({ name, group, rule, files, moves }) => {
      return { name, group, rule, files: Object.values(files), moves };
    });
    print(JSON.stringify(rows));
  } else if (out === undefined) {
    print([...games.map(describeGame), ...functions.map(describeCalls)].join('\n\n'));
  }
}

function filesOf({ parts }: Game, { interactive }: Exercise, each: GameCase): File[] {
  const { name, files, input, screens } = each;
  // The cases share one folder here, so each level is named after its case.
  const pathOf = (file: string): string => (parts.length === 1 ? `${name}.txt` : join(name, file));
  const lines = input.map((line) => `${line in files ? pathOf(line) : line}\n`);
  const level = Object.entries(files).map(([file, text]): File => [pathOf(file), text]);
  const shown: File[] = interactive
    ? [
        [`${name}.stdout`, screens.join('')],
        [`${name}.out`, screens.map((screen, at) => screen + (lines[at] ?? '')).join('')],
      ]
    : [[`${name}.out`, screens.join('')]];
  return [...level, [`${name}.in`, lines.join('')], ...shown];
}

function readme({ id }: Game, { program, interactive, games, functions }: Exercise): string {
  const files = interactive
    ? `To run one game by hand, in this folder: \`python3 ${program} < NAME.in\`. A right program
prints NAME.stdout. NAME.out is the same game as a terminal shows it, with each typed line after
its prompt.`
    : `A game's level is in the folder NAME, and its moves are in NAME.in. NAME.out has the grid at the
start and after each turn, each followed by playing, won or lost.`;
  return `# Cases

To run them all: \`tileturn test ${id} ${program}\`.

${files}

## Games

${games.map((each) => `- ${heading(each)}`).join('\n')}

## Calls

\`\`\`text
${functions.map(describeCalls).join('\n\n')}
\`\`\`
`;
}

function heading({ name, group, rule }: Case): string {
  return `${name}${group === 'bonus' ? ' (optional bonus)' : ''}: ${rule}`;
}

function describeGame(each: GameCase): string {
  const files = Object.values(each.files).map((text) => text.replace(/\n$/, ''));
  return [heading(each), ...files, `Moves: ${each.moves}`].join('\n');
}

/** As a session at Python's prompt. */
function describeCalls(each: FunctionCase): string {
  const setup = each.setup.replace(/^(?=.)/gm, '>>> ');
  const calls = each.calls.map(({ expression, prints = '', returns }) =>
    `>>> ${expression}\n${prints}${returns === 'None' ? '' : returns}`.trimEnd(),
  );
  return `${heading(each)}\n${indented([setup, ...calls].join('\n').trim())}`;
}
