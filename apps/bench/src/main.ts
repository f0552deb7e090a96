import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { freshSeed } from '@tileturn/shell';
import { HEADER, isMet, tableRow, type Suite } from './report.ts';
import { browser } from './suites/browser.ts';
import { command } from './suites/command.ts';
import { drawn } from './suites/drawn.ts';
import { editor } from './suites/editor.ts';
import { env } from './suites/env.ts';
import { generate } from './suites/generate.ts';
import { grading } from './suites/grading.ts';
import { hint } from './suites/hint.ts';
import { memory } from './suites/memory.ts';
import { packs } from './suites/packs.ts';
import { progress } from './suites/progress.ts';
import { publishing } from './suites/publishing.ts';
import { scaling } from './suites/scaling.ts';
import { solve } from './suites/solve.ts';
import { step } from './suites/step.ts';
import { terminal } from './suites/terminal.ts';

const SUITES: Readonly<Record<string, Suite>> = {
  step,
  env,
  solve,
  drawn,
  hint,
  memory,
  scaling,
  progress,
  packs,
  command,
  terminal,
  browser,
  editor,
  generate,
  publishing,
  grading,
};

const { values, positionals } = parseArgs({
  options: { seed: { type: 'string', default: freshSeed() } },
  allowPositionals: true,
});
const chosen = positionals.length > 0 ? positionals : Object.keys(SUITES);
if (!chosen.every((name) => Object.hasOwn(SUITES, name))) {
  console.error(`The suites are: ${Object.keys(SUITES).join(', ')}.`);
  process.exit(2);
}

console.log(`Seed ${values.seed}, Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
let missed = 0;
for (const name of chosen) {
  console.log(`\n### ${name}\n\n${HEADER}`);
  for await (const row of SUITES[name]!(values.seed)) {
    console.log(tableRow(row));
    if (!isMet(row)) missed++;
  }
}
console.log(`\nEvery answer was right. Targets missed: ${missed}.`);
process.exitCode = missed > 0 ? 1 : 0;
