import { Option, type Command } from 'commander';
import { JSON_OUTPUT } from './usage.ts';

const TEST_HELP = `
Examples:
  tileturn test mario a1.py
  tileturn test prison submissions/ --csv --out feedback > marks.csv

Exit codes: 0 every program passes every case outside the bonus; 1 not; 2 bad input.`;

export function addTeaching(program: Command): void {
  program
    .command('test')
    .description("run students' Python programs against the cases")
    .argument('<GAME>', 'mario or prison')
    .argument('<PATH...>', "a program, a student's folder, or a folder of either")
    .option(...JSON_OUTPUT)
    .addOption(new Option('--csv', 'print the marks for a spreadsheet').conflicts('json'))
    .addOption(
      new Option('--gradescope', "print one student's results.json").conflicts(['json', 'csv']),
    )
    .option('--out <DIR>', "save each student's feedback in this folder")
    .option('--overwrite', 'replace feedback files that exist')
    .option('--python <COMMAND>', 'the Python to run (default: python3 on the path)')
    .option('--timeout <SECONDS>', 'the processor time that one case may take', '1')
    .addHelpText('after', TEST_HELP)
    .action(async (id, paths, options) =>
      (await import('../commands/test.ts')).test(id, paths, options),
    );

  program
    .command('cases')
    .description('give small games that show every rule of the original program')
    .argument('<GAME>', 'mario or prison')
    .option('--out <DIR>', 'save them with their expected output; nothing is overwritten')
    .option(...JSON_OUTPUT)
    .action(async (id, options) => (await import('../commands/cases.ts')).cases(id, options));
}
