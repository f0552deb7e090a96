export { analyse, inspector } from './analyse.ts';
export { generate } from './generator/generate.ts';
export { generateQuick } from './generator/quick.ts';
export { grade } from './grade.ts';
export { lostCoins, solve } from './solver/index.ts';
