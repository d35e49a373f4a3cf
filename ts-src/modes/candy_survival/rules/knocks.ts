import { count_of } from '../../../core/lists';
import { CandyArena } from '../content/arena';
import * as CandyTuning from '../content/tuning';
import { CandyPlayer } from './player';
import { CandyWorld } from './world';

/** Resolves all of a tick's knocks together, so that no seat acts first. */
export class CandyKnocks {
  static readonly NOBODY: int = -1;

  static resolve(world: CandyWorld): void {
    const targets = world.players.map((player) => CandyKnocks.swing(world, player));
    for (const attacker of world.players) {
      const target_seat = targets[attacker.seat];
      if (target_seat === CandyKnocks.NOBODY) continue;
      attacker.knocks -= 1;
      if (targets.includes(attacker.seat) || count_of(targets, target_seat) > 1) {
        attacker.daze_beats = CandyTuning.DAZE_BEATS;
        world.events.knock('clash', attacker.seat, target_seat);
      } else CandyKnocks.land(world, attacker, world.players[target_seat]);
    }
  }

  /** The seat that a knock would land on: the tallest stack within reach. */
  static target_of(world: CandyWorld, attacker: CandyPlayer): int {
    let target: int = CandyKnocks.NOBODY;
    for (const seat of world.turn_order) {
      const rival = world.players[seat];
      if (seat === attacker.seat || rival.is_ghost()) continue;
      if (!CandyArena.are_adjacent(attacker.walker.nearest_cell(), rival.walker.nearest_cell())) continue;
      if (target === CandyKnocks.NOBODY || rival.stack > world.players[target].stack) target = seat;
    }
    return target;
  }

  private static swing(world: CandyWorld, player: CandyPlayer): int {
    if (!player.has_pressed(CandyPlayer.KNOCK_BUTTON)) return CandyKnocks.NOBODY;
    if (player.is_dazed() || player.is_ghost() || player.swing_beats > 0) return CandyKnocks.NOBODY;
    if (player.knocks === 0) {
      world.events.cue('no_charge', player.seat);
      return CandyKnocks.NOBODY;
    }
    player.swing_beats = CandyTuning.SWING_BEATS;
    const target = CandyKnocks.target_of(world, player);
    if (target === CandyKnocks.NOBODY) world.events.cue('miss', player.seat);
    return target;
  }

  private static land(world: CandyWorld, attacker: CandyPlayer, target: CandyPlayer): void {
    target.daze_beats = CandyTuning.DAZE_BEATS;
    if (target.stack === 0) {
      attacker.daze_beats = CandyTuning.DAZE_BEATS;
      world.events.knock('backfire', attacker.seat, target.seat);
      return;
    }
    world.events.knock('steal', attacker.seat, target.seat, target.stack_colour, target.stack);
    attacker.add_candies(target.stack, target.stack_colour);
    attacker.stolen += target.stack;
    target.drop_stack();
  }
}
