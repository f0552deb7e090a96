import type { Random } from '@tileturn/core';
import { USUAL_START } from '../level.ts';
import { cell, type Design, type Kind, type Part } from './design.ts';

export interface Style {
  /** The original has no pits, and no start but the usual one. */
  readonly classic: boolean;
  /** The share of posts that are climbed from a monster or a coin. */
  readonly itemSteps: number;
  /** What one of a sketch's posts is to be climbed from. */
  readonly foothold: Kind | undefined;
}

/** Where a design's random parts come from. */
export class Changes {
  readonly #random: Random;
  readonly #style: Style;

  constructor(random: Random, style: Style) {
    this.#random = random;
    this.#style = style;
  }

  /** Shelves with a way up to each, a start, a goal and a coin. It may well be untidy or hopeless. */
  sketch(width: number, shelves: number): Design {
    const random = this.#random;
    const floors = [0];
    const parts: Part[] = [];
    while (floors.length <= shelves) {
      const y = floors.at(-1)! + (floors.length === 1 ? random.pick([4, 4, 5]) : 4);
      const length = random.between(width >> 1, width - 2);
      parts.push({ ...cell('shelf', random.between(1, width - length), y), width: length });
      floors.push(y);
    }
    const bare = { width, floors, parts };
    for (let storey = 0; storey < shelves; storey++) parts.push(...this.#wayUp(bare, storey));
    const { foothold } = this.#style;
    const items = parts.filter(({ kind }) => kind === 'monster' || kind === 'coin');
    const chosen = random.pick(items) as Part | undefined;
    if (foothold && chosen) parts[parts.indexOf(chosen)] = { ...chosen, kind: foothold };
    if (!parts.some(({ kind }) => kind === 'goal')) parts.push(this.#onFloor(bare, 'goal'));
    const low = random.chance(0.7) ? { ...bare, floors: [0] } : bare;
    const start = this.#style.classic ? USUAL_START : this.#onFloor(low, 'start');
    parts.push(cell('start', start.x, start.y));
    parts.push(this.#onFloor({ ...bare, floors: floors.slice(-1) }, 'coin'));
    return bare;
  }

  vary(design: Design): Design {
    const random = this.#random;
    const part = random.pick(design.parts);
    if (random.chance(0.45) || (part.kind === 'start' && this.#style.classic)) {
      return { ...design, parts: [...design.parts, ...this.#newParts(design)] };
    }
    const others = design.parts.filter((each) => each !== part);
    return { ...design, parts: [...others, ...this.#changed(design, part)] };
  }

  #newParts(design: Design): Part[] {
    const random = this.#random;
    const kind = random.pick([
      'monster',
      'monster',
      'coin',
      'coin',
      'step',
      'gap',
      'post',
      'way up',
    ] as const);
    if (kind === 'monster' || kind === 'coin') return [this.#item(design, kind)];
    if (kind === 'step')
      return [
        {
          ...this.#onFloor(design, kind),
          width: random.between(1, 4),
          height: random.pick([1, 1, 2]),
        },
      ];
    if (kind === 'gap') {
      const { x, y } = this.#onFloor(design, kind);
      return y === 1 && this.#style.classic
        ? []
        : [{ ...cell(kind, x, y - 1), width: random.between(1, 2) }];
    }
    if (design.floors.length === 1) return [];
    const wayUp = this.#wayUp(design, random.between(0, design.floors.length - 2));
    return kind === 'post' ? wayUp.slice(0, 1) : wayUp;
  }

  /** What takes a part's place. */
  #changed(design: Design, part: Part): Part[] {
    const random = this.#random;
    const { kind, x, width } = part;
    const side = random.pick([-1, 1]);
    const isOneOfAKind = kind === 'start' || kind === 'goal';
    if (random.chance(0.3)) return [{ ...part, x: x + side }];
    if (kind === 'start') return [this.#onFloor(design, kind)];
    if (kind !== 'shelf' && !isOneOfAKind && random.chance(0.35)) return [];
    if (kind === 'monster' || kind === 'coin') {
      if (random.chance(0.3)) return [{ ...part, kind: kind === 'coin' ? 'monster' : 'coin' }];
    }
    if (kind === 'monster' || kind === 'coin' || kind === 'goal') return [this.#item(design, kind)];
    if (kind === 'post') return [{ ...part, x: x + 2 * side }];
    if (width + side === 0) return [{ ...part, kind: random.pick(['monster', 'coin']), height: 1 }];
    return [{ ...part, x: random.chance(0.5) ? x : x - side, width: width + side }];
  }

  /** A post from the shelf over a storey, and something beside its foot to climb it from. */
  #wayUp({ floors, parts }: Design, storey: number): Part[] {
    const random = this.#random;
    const floor = floors[storey]!;
    const shelf = parts.find(({ kind, y }) => kind === 'shelf' && y === floors[storey + 1])!;
    const x = shelf.x + random.between(0, shelf.width - 1);
    const post = { ...cell('post', x, floor + 2), height: shelf.y - floor - 2 };
    const side = random.pick([-1, 1]);
    const step = (from: number): Part => {
      const width = random.between(1, 3);
      return { ...cell('step', side > 0 ? from : from - width + 1, floor + 1), width };
    };
    if (!random.chance(this.#style.itemSteps)) return [post, step(x + side)];
    const item = cell(random.pick(['monster', 'monster', 'coin']), x + side, floor + 1);
    // The top of an item is reached from a step beside it, or through a gap above.
    return [post, item, random.chance(0.6) ? step(x + 2 * side) : cell('gap', x + side, shelf.y)];
  }

  /** On a floor, or on, under or beside another part. */
  #item(design: Design, kind: Kind): Part {
    const random = this.#random;
    const other = random.pick(design.parts);
    if (other.kind === 'shelf' || other.kind === 'start' || random.chance(0.3)) {
      return this.#onFloor(design, kind);
    }
    const { x, y, width, height } = other;
    const [across, up] = random.pick([
      [random.between(0, width - 1), other.kind === 'post' ? -1 : height],
      [random.pick([-1, width]), other.kind === 'post' ? -1 : height - 1],
    ] as const);
    return cell(kind, x + across, Math.max(1, y + up));
  }

  #onFloor({ width, floors, parts }: Design, kind: Kind): Part {
    const y = this.#random.pick(floors);
    const floor = parts.find((part) => part.kind === 'shelf' && part.y === y) ?? { x: 0, width };
    return cell(kind, floor.x + this.#random.between(0, floor.width - 1), y + 1);
  }
}
