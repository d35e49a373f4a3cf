import { PlatformerMove } from './move';

/** The moves that the bots and the solver choose among, simplest first. */
export class PlatformerMoves {
  static readonly STRIDE_TICKS: int = 12;
  private static readonly HOP_TICKS: int = 7;

  static toward(side: int): PlatformerMove[] {
    const never = PlatformerMove.NEVER;
    const moves: PlatformerMove[] = [PlatformerMove.walk(side, PlatformerMoves.STRIDE_TICKS)];
    for (const steer_until of [never, 28, 20]) moves.push(PlatformerMove.leap(side, never, never, steer_until));
    moves.push(PlatformerMove.leap(side, PlatformerMoves.HOP_TICKS, never, never));
    for (const steer_until of [never, 52, 42, 32]) moves.push(PlatformerMove.leap(side, never, 23, steer_until));
    for (const steer_until of [never, 64, 54]) moves.push(PlatformerMove.leap(side, never, 38, steer_until));
    moves.push(PlatformerMove.walk(side, 4));
    for (const steer_until of [36, 12]) moves.push(PlatformerMove.leap(side, never, never, steer_until));
    for (const steer_until of [never, 80]) moves.push(PlatformerMove.leap(side, never, 54, steer_until));
    moves.push(PlatformerMove.leap(side, 0, never, 16));
    // Running off an edge, with a late double jump.
    for (const second_jump_tick of [28, 36]) {
      const drop = PlatformerMove.leap(side, 0, second_jump_tick, never);
      drop.min_ticks = PlatformerMoves.STRIDE_TICKS;
      moves.push(drop);
    }
    return moves;
  }

  /** Waiting, and jumping on the spot. */
  static in_place(): PlatformerMove[] {
    const never = PlatformerMove.NEVER;
    const moves: PlatformerMove[] = [PlatformerMove.walk(0, PlatformerMoves.STRIDE_TICKS)];
    moves.push(PlatformerMove.leap(0, never, never, 0));
    moves.push(PlatformerMove.leap(0, never, 23, 0));
    return moves;
  }
}
