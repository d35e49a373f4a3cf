import { CandyColours } from '../content/colours';
import * as CandyTuning from '../content/tuning';
import { CandyPlayer } from './player';
import { CandyWorld } from './world';

/** Picks up tiles, and turns full blueprints into candies. */
export class CandyCrafting {
  static step(world: CandyWorld, player: CandyPlayer): void {
    if (!player.walker.is_moving()) CandyCrafting.pick_up(world, player);
    CandyCrafting.build(world, player);
    CandyCrafting.step_jam(world, player);
  }

  private static pick_up(world: CandyWorld, player: CandyPlayer): void {
    if (world.ground.tiles[player.walker.cell] === CandyColours.NONE || player.board.is_full()) return;
    const colour = world.ground.take(player.walker.cell);
    player.board.add(colour);
    const points = player.rush_beats > 0 ? player.earn(CandyTuning.RUSH_TILE_POINTS) : 0;
    world.events.cue('pickup', player.seat, colour, points);
  }

  private static build(world: CandyWorld, player: CandyPlayer): void {
    const board = player.board;
    if (board.total() < CandyTuning.BLUEPRINT_SLOTS) return;
    const colour = board.main_colour;
    const is_pure = board.main_count() >= CandyTuning.BLUEPRINT_SLOTS;
    if (!is_pure && world.ground.counts[colour] > 0) return;
    const points = player.earn(is_pure ? CandyTuning.BLUEPRINT_POINTS : CandyTuning.MIXED_BLUEPRINT_POINTS);
    board.clear_middle();
    player.add_candies(1, colour);
    player.built += 1;
    world.events.cue(is_pure ? 'blueprint' : 'mixed_blueprint', player.seat, colour, points);
  }

  private static step_jam(world: CandyWorld, player: CandyPlayer): void {
    const board = player.board;
    if (!board.is_full()) return;
    if (board.jam_beats === 0) {
      board.jam_beats = CandyTuning.JAM_BEATS;
      world.events.cue('jam', player.seat);
      return;
    }
    board.jam_beats -= 1;
    if (board.jam_beats > 0) return;
    const lost = board.spill();
    world.events.cue('spill', player.seat, CandyColours.NONE, lost);
  }
}
