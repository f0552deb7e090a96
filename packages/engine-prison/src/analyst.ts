export { solve } from './solver/solve.ts';
