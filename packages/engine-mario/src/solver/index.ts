// The solver and the rules that it needs, for a program that draws nothing.

export { coins, load, status, step } from '../state.ts';
export { lostCoins } from './lost-coins.ts';
export { solve } from './solve.ts';
