export * from './answer-sheet.ts';
export * from './marker.ts';
export * from './runs.ts';
export * from './scoring.ts';
