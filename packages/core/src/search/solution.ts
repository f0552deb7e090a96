export type Solution =
  | { readonly result: 'solved'; readonly moves: string }
  | { readonly result: 'unsolvable' }
  /** `best` is the best win found, if any was. A better one may exist. */
  | { readonly result: 'gave-up'; readonly best?: string };

export interface SearchProgress {
  /** The search gives up when `states` passes `maxStates`. */
  readonly states: number;
  readonly maxStates: number;
}

export interface SolveOptions {
  /** The search gives up after this many states. Each engine has a default that bounds memory. */
  readonly maxStates?: number;
  /** Count only wins that hold every coin of the level. */
  readonly allCoins?: boolean;
  /** Count only wins that hold as many coins as any win from here can. */
  readonly mostCoins?: boolean;
  /** Called now and then during a long search, and never during a short one. */
  readonly onProgress?: (progress: SearchProgress) => void;
}
