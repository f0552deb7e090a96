export { GameMap } from './game-map.ts';
export { Guard, type Grid } from './guard.ts';
