export { analyse, inspector } from './analyse.ts';
export { generate } from './generator/generate.ts';
export { grade } from './grade.ts';
export { lostCoins, solve } from './solver/index.ts';
