export interface StarterLevel {
  /** It is dealt from the first this many gems. More kinds make fewer matches. */
  kinds: int;
  /** How many of each kind to collect. The HUD has room for three that are not 0. */
  orders: int[];
  /** Every deal can be won in this many moves. The difficulty adds spare ones. */
  moves: int;
  /** A deal that can be won, for when no random one can. The selftest says if an edit spoils it. */
  fallback_seed: int;
}

/** A run plays these in order. */
export class StarterLevels {
  static readonly ALL: StarterLevel[] = [
    { kinds: 5, orders: [15, 0, 0, 0, 0], moves: 10, fallback_seed: 2 },
    { kinds: 5, orders: [0, 0, 22, 0, 22], moves: 16, fallback_seed: 2 },
    { kinds: 6, orders: [0, 15, 0, 15, 0, 15], moves: 19, fallback_seed: 2 },
  ];
}
