// The ideas that levels are made of, each drawn as met from the left.
//
//   S    where the player comes in          > <  where the player goes on, and which way
//   #    wall                               =    wall that reaches down to the ground if it is low
//   .    air that must stay air             v    the same, over a pit if the drop is clear
//   o    air that a shortest win must pass  ?    a good place for a coin
//   @ $ I  as in a level                    ~    in the margin: this row or column may be repeated

export interface Motif {
  readonly drawing: string;
  /** How often it is tried at each difficulty, from 1 up. */
  readonly weights: readonly number[];
}

function motif(weights: readonly number[], drawing: string): Motif {
  return { drawing, weights };
}

const STEP_UP = `
    ....
  ...?.>
  S.====
  ===
   ~  ~`;

const STEP_DOWN = `
  ....
  S?....
  ===..>
    ====
      ~`;

const SENTRY = `
  .....
  S.@.>
  =====
   ~`;

const TOWER = `
   ..?..
   .===.
~  .===...
  S.===..>
  ========
      ~`;

const DROP = `
  .....
  S....
  ####.
~    ....
     .?.>
     ====
   ~`;

/** The way on is back under the ledge that the player came along. */
const DROP_BACK = `
   .....
   S....
   ####.
~  .....vv
  <.....vv
  ======vv
    ~`;

const LIFT = `
  .......
  ?.....>
  #######
~ ..#
  S.#
  ====
      ~`;

const LIFT_BACK = `
  .......
  <.?...vv
  ######vv
~   ...#
    S..#
    ====
   ~`;

/** Under an overhang, up a step, and back into the overhang. */
const HOOK = `
   ........
   ?.o....>
   ########
~  ..#....
  ...#..vv
  S...==vv
  ======vv
       ~`;

const HOOK_BACK = `
  .......
  <...o.?
  #######
~   ..#...
    ..#.vv
    S..=vv
    ====vv
   ~`;

/** The overhang is in reach from a monster's head, and behind the monster there is no way back. */
const PERCH = `
  ........
  ?......>
  ########
   .#o....
   ..@..vv
  S..===vv
  ====
      ~`;

const PERCH_BACK = `
  .......
  <.....?
  #######
     .#o....
     ..@..vv
    S..===vv
    ====
   ~`;

/** The monster in the way is the only bridge over the gap above it. */
const BRIDGE = `
  ..........
  ?........>
  ####.#####
   .#.o#...
   .#.@..vv
  S..====vv
  ====
          ~`;

/** The same bridge, with the way round at a distance. */
const LONG_BRIDGE = `
  ............
  ?..........>
  #######.####
   .#....o#...
  S..==..@..vv
  ==========vv
       ~`;

/** The player lands before a monster, and must get behind it by the floor below. */
const CELLAR = `
  ..........
  S........>
  ##.#######
   ..#o.....
  ....@==..?
  .#########
  ........#
  ?.......#
  ==========`;

/** One coin is the only floor from which to reach the other. */
const COIN_PERCH = `
  ......
  $.....
  #####.
   .#....
   ..$..>
  S..====
  ====`;

const COIN_BRIDGE = `
   ..........
   ........$..
   ####.#####.
   .#...#......
   .#..$......>
  S..==========
  ====`;

/** A goal on a pedestal can be entered only from the head of the monster that guards it. */
const PEDESTAL = `
  .....
  ?.....
  ####..
   .#.oI..
   .#.@=vv
  S..===vv
  ====`;

const OVERSHOOT = `
   .....
   ..I.?
  S..===
  ======
   ~`;

/** From the monster's head the overhang leads astray: step off backward and go under it. */
const DUCK = `
  .........
  S........v
  ###.#####v
   #..#....v
   #o@...vvv
   #####.vvv
  .......vvv
  <..?...vvv
  =======vvv`;

/** The monster's head is reached from behind, over the top of the goal. */
const FAR_PEDESTAL = `
  .....
  S....
  ###.....
   ...oI...
   ...@#..?
   .########
   .......#
   .......#
   =========`;

/** A climb passes monsters, so the whole stack lifts the player, and a broken one does not. */
const TOTEM = `
  ........
  S..o.?.>
  ##.@####
  ...@vv
  .###vv
  ...#vv
  ...#vv
  ====vv
        ~`;

/** The goal rests on the monster. */
const ATLAS = `
  ......
  ..?...
  #####..
   .#.Io.
   .#.@=vv
  S..===vv
  ====`;

/** The climb ends on top of the goal, and the overhang carries the player past it. */
const BACK_DOOR = `
   .......
   ...?...
   ######.
    .#....vv
   .I....ovv
  S.======vv
  ===
       ~`;

export const MOTIFS: readonly Motif[] = [
  motif([4, 3, 2, 2, 1], STEP_UP),
  motif([3, 2, 2, 2, 1], STEP_DOWN),
  motif([5, 3, 2, 2, 1], SENTRY),
  motif([3, 1, 0, 0, 0], TOWER),
  motif([3, 3, 3, 3, 3], DROP),
  motif([1, 2, 3, 4, 5], DROP_BACK),
  motif([2, 1, 1, 0, 0], LIFT),
  motif([1, 1, 1, 1, 1], LIFT_BACK),
  motif([0, 3, 2, 2, 1], HOOK),
  motif([0, 1, 1, 1, 1], HOOK_BACK),
  motif([0, 2, 3, 3, 3], PERCH),
  motif([0, 1, 2, 2, 2], PERCH_BACK),
  motif([0, 3, 5, 5, 5], BRIDGE),
  motif([0, 1, 2, 2, 2], LONG_BRIDGE),
  motif([0, 0, 2, 4, 6], CELLAR),
  motif([2, 1, 1, 1, 1], COIN_PERCH),
  motif([0, 1, 1, 1, 1], COIN_BRIDGE),
  motif([0, 3, 4, 3, 3], PEDESTAL),
  motif([2, 1, 0, 0, 0], OVERSHOOT),
  motif([0, 1, 2, 3, 3], DUCK),
  motif([0, 1, 3, 3, 3], FAR_PEDESTAL),
  motif([0, 3, 5, 4, 4], TOTEM),
  motif([0, 3, 4, 3, 3], ATLAS),
  motif([0, 2, 1, 1, 1], BACK_DOOR),
];
