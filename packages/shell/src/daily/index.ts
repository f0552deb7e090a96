export * from './calendar.ts';
export * from './daily.ts';
export { addDays, addMonths, isDate, today } from './dates.ts';
export * from './random.ts';
export * from './streaks.ts';
