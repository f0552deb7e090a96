import { hasScreen } from './output.ts';

/** Terminals drop or cut a longer request. */
const LONGEST_REQUEST = 100_000;

/**
 * Asks the terminal to copy a text, by the sequence OSC 52, which also works over SSH. Returns what
 * to tell the user, if it asked. A terminal never says whether it obeyed.
 */
export function copyToClipboard(text: string): string | undefined {
  const request = `\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`;
  if (!hasScreen() || request.length > LONGEST_REQUEST) return undefined;
  process.stdout.write(request);
  return 'Copied to the clipboard, if your terminal allows it.';
}
