export { lostCoins, solve } from './solver/solve.ts';
