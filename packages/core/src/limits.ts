/** Input past these is refused at once, so that nothing below them needs to guard its own size. */
export const LIMITS = {
  fileBytes: 4 * 1024 * 1024,
  cells: 1_000_000,
  replayMoves: 1_000_000,
  problems: 20,
} as const;

export const FILE_TOO_LARGE = 'larger than the limit of 4 MiB a file';
