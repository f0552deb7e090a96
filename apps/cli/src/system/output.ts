/** The exit code for each outcome. */
export const EXIT = {
  won: 0,
  solved: 0,
  playing: 1,
  lost: 1,
  unsolvable: 1,
  invalid: 2,
  'gave-up': 3,
} as const;

export interface Format {
  readonly json?: boolean;
}

/** Results go to standard output. */
export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** Remarks go to standard error, so that results can be piped. */
export function remark(text: string): void {
  process.stderr.write(`${text}\n`);
}

/** Ink's own setting, which users of screen readers set for every program made with it. */
export function hasScreenReader(): boolean {
  return process.env.INK_SCREEN_READER === 'true';
}

/** Whether pictures, and lines that are written over, belong on this stream. */
export function hasScreen(stream: NodeJS.WriteStream = process.stdout): boolean {
  return stream.isTTY && process.env.TERM !== 'dumb' && !hasScreenReader();
}

/** Whether there is a screen to draw on, and a person at standard input. */
export function hasTerminal(): boolean {
  return hasScreen() && process.stdin.isTTY;
}
