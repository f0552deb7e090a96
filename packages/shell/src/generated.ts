export { freshSeed } from './daily/random.ts';
