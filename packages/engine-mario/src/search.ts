export { generate } from './generator/generate.ts';
export { grade } from './grade.ts';
export { lostCoins, solve } from './solver/solve.ts';
