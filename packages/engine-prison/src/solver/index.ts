// The solver and the rules that it needs, for a program that draws nothing.

export { load, status, step } from '../state.ts';
export { solve } from './solve.ts';
