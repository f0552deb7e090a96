export { lostCoins } from './lost-coins.ts';
export { solve } from './solve.ts';
