// A game seen with its board turned a quarter clockwise, so that a wide level fits an upright screen.
// Only cells and directions are turned. States and moves are the game's own.
//
//   a b c        d a
//   d e f   ->   e b
//                f c

import {
  cellsInView,
  type Direction,
  type Game,
  type Input,
  type Point,
  type Route,
  type Scene,
} from '@tileturn/core';

const CLOCKWISE = { up: 'right', right: 'down', down: 'left', left: 'up' } as const;
const BACK = { right: 'up', down: 'right', left: 'down', up: 'left' } as const;
const DIRECTION_WORDS = /\b(?:up|down|left|right)\b/g;

/** Only a board that is seen from above has no natural way up. */
export function canTurn({ inputs }: Game): boolean {
  return inputs.up !== undefined && inputs.down !== undefined;
}

/** `rows` is the height of the level as it was drawn. */
export function turnedGame(game: Game, rows: number): Game {
  const back = ({ x, y }: Point): Point => ({ x: y, y: rows - 1 - x });
  const turn = (input: Input, table: Partial<Record<Input, Input>>): Input => table[input] ?? input;
  const moves = Object.entries(game.moves).map(([move, name]) => [
    move,
    name.replace(DIRECTION_WORDS, (word) => CLOCKWISE[word as Direction]),
  ]);
  return {
    ...game,
    moves: Object.fromEntries(moves),
    scene: (state) => turnedScene(game.scene(state)),
    moveFor: (state, input) => game.moveFor(state, turn(input, BACK)),
    inputFor: (state, move) => turn(game.inputFor(state, move), CLOCKWISE),
    wayTo: (state, cell) => game.wayTo(state, back(cell)),
    cellName: (cell) => game.cellName(back(cell)),
  };
}

/** An author's words cannot be turned, so a lesson that names a direction gets a key to it. */
export function turnedLesson(lesson: string): string {
  const [word] = (lesson.toLowerCase().match(DIRECTION_WORDS) ?? []) as Direction[];
  return word ? `${lesson} (Turned: ${word} is ${CLOCKWISE[word]}.)` : lesson;
}

function turnedScene(scene: Scene): Scene {
  const { goal, event, routes, route, ahead } = scene;
  const rows = scene.height;
  const turn = ({ x, y }: Point): Point => ({ x: rows - 1 - y, y: x });
  const turnRoute = (each: Route): Route => ({
    ...each,
    points: each.points.map(turn),
    steps: each.steps.map((step) => CLOCKWISE[step]),
  });
  const strike = event?.strike && { from: turn(event.strike.from), to: turn(event.strike.to) };
  return {
    width: rows,
    height: scene.width,
    focus: turn(scene.focus),
    goal: goal && turn(goal),
    counters: scene.counters,
    event: event && { ...event, strike },
    look(view) {
      const { cells, sprites } = scene.look({
        x: view.y,
        y: rows - view.x - view.width,
        width: view.height,
        height: view.width,
      });
      return {
        cells: cellsInView(view, (x, y) => cells[view.x + view.width - 1 - x]![y - view.y]!),
        sprites: sprites.map((sprite) => ({
          ...sprite,
          ...turn(sprite),
          facing: sprite.facing && CLOCKWISE[sprite.facing],
        })),
      };
    },
    ...(routes && { routes: () => routes().map(turnRoute) }),
    ...(route && {
      route(number) {
        const found = route(number);
        return found && turnRoute(found);
      },
    }),
    ...(ahead && { ahead: (turns) => turnedScene(ahead(turns)) }),
  };
}
