// Raw answers, as a planner or a language model gives them: `{ id, moves }` on each line.

import { plural, printable, quoted } from '@tileturn/core';
import { jsonLines } from '../packs/json-lines.ts';

export class AnswerSheet {
  readonly name: string;
  /** Each starts with the file's name. */
  readonly problems: string[] = [];
  readonly #byId = new Map<string, { answers: unknown[]; isUsed: boolean }>();

  /** A line that cannot be read costs only its own answer. */
  constructor(name: string, lines: Iterable<string>) {
    this.name = name;
    for (const line of jsonLines(lines, name)) {
      if (line.problem === undefined) this.#add(line.fields, line.place);
      else this.problems.push(line.problem);
    }
    if (this.size + this.problems.length === 0) this.report('This holds no answers.');
  }

  /** How many ids it answers. */
  get size(): number {
    return this.#byId.size;
  }

  /** The `moves` of each line that names a level by its id or its number. They may be anything. */
  answersTo(id: string, number: number): unknown[] {
    return [...new Set([id, String(number)])].flatMap((name) => {
      const entry = this.#byId.get(name);
      if (entry) entry.isUsed = true;
      return entry?.answers ?? [];
    });
  }

  report(problem: string): void {
    this.problems.push(`${printable(this.name)}: ${problem}`);
  }

  /** To be called once every level has had its turn. */
  reportStrays(): void {
    const strays = [...this.#byId].filter(([, { isUsed }]) => !isUsed);
    if (!strays[0]) return;
    const first = quoted(strays[0][0]);
    this.report(`It answers ${plural(strays.length, 'level')} not in this set, such as ${first}.`);
  }

  #add({ id, moves }: Record<string, unknown>, place: string): void {
    if (typeof id !== 'string' && typeof id !== 'number')
      return void this.problems.push(`${place}: "id" is missing`);
    const entry = this.#byId.get(String(id).trim());
    if (entry) entry.answers.push(moves);
    else this.#byId.set(String(id).trim(), { answers: [moves], isUsed: false });
  }
}
