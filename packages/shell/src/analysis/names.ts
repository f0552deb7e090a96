import type { Game, Point, Role, Scene } from '@tileturn/core';

export function nameOf({ pieces }: Game, role: Role): string {
  return pieces.find((piece) => piece.role === role)!.name;
}

/** The uppermost piece on a cell, with its number if it has one: "wall", "guard 2". */
export function nameAt(scene: Scene, at: Point): string {
  const { cells, sprites } = scene.look({ ...at, width: 1, height: 1 });
  const sprite = sprites.at(-1);
  const { name } = (sprite ?? cells[0]![0]!).piece;
  return sprite?.number === undefined ? name : `${name} ${sprite.number}`;
}
