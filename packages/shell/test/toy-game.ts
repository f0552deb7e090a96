// The least that a game must be. Tests put it through the shell and both boards, to keep the
// manual's recipe for a third game true.

import { cellsInView, checkView, inView, Report, type Game, type Piece } from '@tileturn/core';

interface State {
  readonly lane: string;
  readonly x: number;
}

const PATH: Piece = { id: 'toy-path', name: 'path', role: 'open', character: '.' };
const FLAG: Piece = { id: 'toy-flag', name: 'flag', role: 'goal', character: 'F' };
const SNAIL: Piece = { id: 'toy-snail', name: 'snail', role: 'player', character: 'S' };

const wayTo = ({ x }: State, to: number) => (to > x ? 'f' : 'b').repeat(Math.abs(to - x));
const render = ({ lane, x }: State) => [`${lane.slice(0, x)}S${lane.slice(x + 1)}`];
const solve = (state: State) =>
  ({ result: 'solved', moves: wayTo(state, state.lane.length - 1) }) as const;

export const TOY_LEVEL = 'S..F\n';

export const toyGame: Game<State> = {
  id: 'toy',
  title: 'Snail Lane',
  tagline: 'Crawl to the flag.',
  howToPlay: ['Crawl right until you reach the flag.'],
  wonText: 'Arrived!',
  parts: ['lane'],
  moves: { f: 'crawl on', b: 'crawl back' },
  inputs: { left: 'back', right: 'on' },
  pieces: [PATH, FLAG, SNAIL],

  load(text) {
    if (!/^S\.*F\s*$/.test(text)) new Report('lane').stop(0, 0, 'a lane looks like S..F');
    return { lane: text.trim().replace('S', '.'), x: 0 };
  },
  files: (state) => [`${render({ ...state, x: 0 })[0]}\n`],
  step: ({ lane, x }, move) => ({ lane, x: Math.max(0, x + (move === 'f' ? 1 : -1)) }),
  status: ({ lane, x }) => (lane[x] === 'F' ? 'won' : 'playing'),
  key: ({ x }) => `${x}`,
  event: () => 'crawled',
  render,
  scene: ({ lane, x }) => ({
    width: lane.length,
    height: 1,
    focus: { x, y: 0 },
    goal: { x: lane.length - 1, y: 0 },
    counters: [],
    event: undefined,
    look(view) {
      checkView({ width: lane.length, height: 1 }, view);
      const snail = { id: 'snail', piece: SNAIL, x, y: 0 };
      return {
        cells: cellsInView(view, (at) => ({ piece: lane[at] === 'F' ? FLAG : PATH, danger: 0 })),
        sprites: inView(view, snail) ? [snail] : [],
      };
    },
  }),
  moveFor: (_, input) =>
    input === 'left' || input === 'right'
      ? { move: input === 'right' ? 'f' : 'b' }
      : { refusal: 'A snail only crawls.' },
  inputFor: (_, move) => (move === 'f' ? 'right' : 'left'),
  wayTo: (state, { x }) => wayTo(state, x),
  cellName: ({ x, y }) => `line ${y + 1}, column ${x + 1}`,

  search: async () => ({
    solve,
    generate: ({ difficulty }) => ({
      files: [`S${'.'.repeat(difficulty)}F\n`],
      par: difficulty + 1,
      idea: { name: 'Patience', lesson: 'Keep crawling.' },
    }),
    grade: () => ({ difficulty: 1, score: 0, naiveWins: true, trapShare: 0 }),
  }),
  editor: () => Promise.reject(new Error('This game has no editor.')),
  exercise: () => Promise.reject(new Error('This game has no exercise.')),
};
