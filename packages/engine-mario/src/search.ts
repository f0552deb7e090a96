export { analyse, inspector, lostCoins } from './analyse.ts';
export { generate } from './generator/generate.ts';
export { grade } from './grade.ts';
export { solve } from './solver/solve.ts';
