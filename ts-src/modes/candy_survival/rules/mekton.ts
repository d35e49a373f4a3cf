import { posmod } from '../../../core/math';
import { Tape } from '../../../core/tape';
import { CandyArena } from '../content/arena';
import { CandyColours } from '../content/colours';
import * as CandyTuning from '../content/tuning';
import { CandyPlayer } from './player';
import { CandyWorld } from './world';

/** The candy machine in the middle, who cycles the colour of his face, refills the floor and takes deliveries. */
export class CandyMekton {
  face: int = 0;
  /** Beats until the face changes. */
  face_beats: int = CandyTuning.FACE_BEATS;

  next_face(): int {
    return (this.face + 1) % CandyColours.COUNT;
  }

  wants(player: CandyPlayer): boolean {
    return player.stack > 0 && player.stack_colour === this.face;
  }

  /** Beats until Mekton wants the colour; 0 if he wants it now. */
  beats_until(colour: int): int {
    const turns = posmod(colour - this.face, CandyColours.COUNT);
    return turns === 0 ? 0 : this.face_beats + (turns - 1) * CandyTuning.FACE_BEATS;
  }

  step(world: CandyWorld): void {
    this.face_beats -= 1;
    if (this.face_beats === 0) {
      this.face = this.next_face();
      this.face_beats = CandyTuning.FACE_BEATS;
      world.events.announce('face', CandyColours.name_of(this.face));
      this.shower(world);
    } else if (world.ground.total() <= CandyTuning.MIN_FLOOR_TILES) this.shower(world);
  }

  take_delivery(world: CandyWorld, player: CandyPlayer): void {
    if (!this.wants(player) || player.is_dazed()) return;
    if (CandyArena.steps(player.walker.nearest_cell(), CandyArena.MEKTON) > CandyTuning.DELIVERY_STEPS) return;
    if (!world.is_rushing()) world.events.announce('rush_start');
    const points = player.earn(player.stack_worth());
    player.rush_beats += CandyTuning.RUSH_BASE_BEATS + player.stack * CandyTuning.RUSH_BEATS_PER_CANDY;
    player.delivered += player.stack;
    player.drop_stack();
    world.events.cue('deliver', player.seat, this.face, points);
  }

  sync(tape: Tape): void {
    this.face = tape.whole(this.face);
    this.face_beats = tape.whole(this.face_beats);
  }

  /** Scatters the next face's colour, so players have one face to build a candy and the next to deliver it. */
  private shower(world: CandyWorld): void {
    const taken_cells = world.players.map((player) => player.walker.next_cell);
    const added = world.ground.scatter(world.dice, this.next_face(), CandyTuning.SHOWER_TILES, taken_cells);
    world.events.announce('shower', CandyColours.name_of(this.next_face()), added);
  }
}
