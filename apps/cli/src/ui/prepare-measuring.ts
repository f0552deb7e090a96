import stringWidth from 'string-width';

/** V8 compiles a pattern straight to machine code if its first text is longer than this. */
const LONG_TEXT = 1000;
const ACCENT = '\u0301';

/**
 * Ink measures text that is not ASCII against a pattern of every emoji. V8 would compile that twice
 * before the first frame, to bytecode and then to machine code. One very long character skips the first.
 */
export function prepareMeasuring(): void {
  stringWidth(`★${ACCENT.repeat(LONG_TEXT)}`);
}
