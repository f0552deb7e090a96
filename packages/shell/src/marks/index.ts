export * from './marker.ts';
export * from './runs.ts';
