export * from './calendar.ts';
export * from './daily.ts';
export * from './random.ts';
export * from './streaks.ts';
