export * from './links/link.ts';
