#!/usr/bin/env node
import { InputError, LevelError } from '@tileturn/core';
import { CommanderError } from 'commander';
import { EXIT, print, remark } from './system/output.ts';
import { run } from './program/index.ts';

// A reader such as `head` may leave once it has seen enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  remark(`The output could not be written: ${error.message}`);
  process.exit(EXIT.invalid);
});

const words = process.argv.slice(2);

run(words).catch((error: unknown) => {
  if (error instanceof InputError) remark(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  else if (error.exitCode === 0) return;
  process.exitCode = EXIT.invalid;
  // Options that could not be parsed are errors too, so this looks at the words themselves.
  if (!words.includes('--json')) return;
  const problems = error instanceof LevelError ? error.problems : undefined;
  print(JSON.stringify({ error: error.message.replace(/^error: /, ''), problems }));
});
