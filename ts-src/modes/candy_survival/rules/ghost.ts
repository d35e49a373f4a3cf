import { CandyArena } from '../content/arena';
import * as CandyTuning from '../content/tuning';
import { CandyPlayer } from './player';
import { CandyWorld } from './world';

/** A ghost walks through walls, and can neither knock nor be knocked. */
export class CandyGhost {
  static activate_if_pressed(world: CandyWorld, player: CandyPlayer): void {
    if (!player.has_pressed(CandyPlayer.GHOST_BUTTON) || player.is_ghost() || player.is_dazed()) return;
    if (player.ghosts === 0) {
      world.events.cue('no_charge', player.seat);
      return;
    }
    player.ghosts -= 1;
    player.ghost_beats = CandyTuning.GHOST_BEATS;
    world.events.cue('ghost', player.seat);
  }

  static step_timer(world: CandyWorld, player: CandyPlayer): void {
    if (!player.is_ghost()) return;
    player.ghost_beats -= 1;
    if (player.is_ghost()) return;
    world.events.cue('ghost_end', player.seat);
    const walker = player.walker;
    if (!CandyArena.is_sticky(walker.cell) && !CandyArena.is_sticky(walker.next_cell)) return;
    walker.put(CandyArena.nearest_open(walker.nearest_cell()));
    world.events.cue('eject', player.seat);
  }
}
