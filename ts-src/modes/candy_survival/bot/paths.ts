import { CandyArena } from '../content/arena';

export class CandyPaths {
  /** The length of the shortest walk between two open cells, round Mekton's block where that is in the way. */
  static length(from: int, to: int): int {
    const from_x = CandyArena.x_of(from) - CandyArena.CENTRE;
    const from_y = CandyArena.y_of(from) - CandyArena.CENTRE;
    const to_x = CandyArena.x_of(to) - CandyArena.CENTRE;
    const to_y = CandyArena.y_of(to) - CandyArena.CENTRE;
    let steps = Math.abs(from_x - to_x) + Math.abs(from_y - to_y);
    if (from_y * to_y < 0) steps += CandyPaths.detour(from_x, to_x);
    if (from_x * to_x < 0) steps += CandyPaths.detour(from_y, to_y);
    return steps;
  }

  static nearest_pad(from: int): int {
    let nearest: int = CandyArena.PADS[0];
    for (const pad of CandyArena.PADS) {
      if (CandyPaths.length(from, pad) < CandyPaths.length(from, nearest)) nearest = pad;
    }
    return nearest;
  }

  /** The extra steps between cells on opposite sides of the block, given each one's offset from its centre line. */
  private static detour(from_side: int, to_side: int): int {
    return 2 * Math.max(2 - Math.max(Math.abs(from_side), Math.abs(to_side)), 0);
  }
}
