import { InputError, NOT_TEXT, printable } from '@tileturn/core';
import JSON5 from 'json5';
import * as v from 'valibot';

/** The lines that a chat puts around code. */
const FENCE = /^```.*/gm;

/** JSON as people type it: comments, a comma after the last item and single quotes are fine. */
export function parseTypedJson(text: string, fileName: string): unknown {
  const fail = (cause: string): never => {
    throw new InputError(printable(`${fileName}${cause}`));
  };
  if (/[\ufffd\0]/.test(text)) fail(`: ${NOT_TEXT}`);
  if (text.trim() === '') fail(': this file is empty');
  try {
    return JSON5.parse(text.replace(FENCE, ''));
  } catch (error) {
    const { message, lineNumber, columnNumber } = error as Error & Record<string, number>;
    const cause = message.replace(/^JSON5: | at \d+:\d+$/g, '');
    const advice = /[“”‘’]/.test(cause) ? '; use straight quotes' : '';
    return fail(`:${lineNumber}:${columnNumber}: ${cause}${advice}`);
  }
}

/** Checks a shape, and says in the writer's terms which field is wrong. */
export function parseFields<T>(
  schema: v.GenericSchema<unknown, T>,
  data: unknown,
  place: string,
): T {
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const field = v.getDotPath(issue);
  const fault = issue.input === undefined ? 'is missing' : `must be ${KINDS[issue.type] ?? 'text'}`;
  throw new InputError(printable(`${place}: ${field ? `"${field}"` : 'this'} ${fault}`));
}

const KINDS: Readonly<Record<string, string>> = {
  number: 'a number',
  array: 'a list in [ ]',
  object: 'a set of fields in { }',
};

/** A title such as 1984 is text too, with or without its quotes. */
const typedText = v.pipe(v.nullish(v.union([v.string(), v.number()]), ''), v.transform(String));

/** The fields that a pack file and a manifest share. */
export const packFields = v.object({
  title: typedText,
  author: typedText,
  levels: v.array(v.unknown()),
});

export const levelFields = { title: typedText, lesson: typedText, game: typedText };
