import { RunSetup } from '../../../../core/run_setup';
import { Tape } from '../../../../core/tape';
import { CandyArena } from '../../content/arena';
import { CandyColours } from '../../content/colours';
import * as CandyTuning from '../../content/tuning';
import { CandyBoard } from '../board';
import { CandyPlayer } from '../player';
import { CandyWorld } from '../world';

/** A whole match as a list of numbers. One from the network is tried on a spare world before it is believed. */
export class CandySnapshots {
  private static readonly LAST_TICK: int = 2000000;

  private spare: CandyWorld = new CandyWorld(new RunSetup());
  private cell_count: int = 0;

  constructor() {
    this.cell_count = CandySnapshots.take(this.spare).length;
  }

  static take(world: CandyWorld): int[] {
    const tape = new Tape();
    world.sync(tape);
    const cells: int[] = [];
    for (const cell of tape.cells) cells.push(Math.trunc(cell));
    return cells;
  }

  static restore(world: CandyWorld, cells: int[]): void {
    const tape = new Tape();
    for (const cell of cells) tape.cells.push(cell);
    tape.rewind();
    world.sync(tape);
  }

  /** The snapshot's tick, or -1 if the rules could not play on from it or the view could not draw it. */
  tick_of(cells: int[]): int {
    if (cells.length !== this.cell_count) return -1;
    const world = this.spare;
    CandySnapshots.restore(world, cells);
    for (const player of world.players) {
      if (!world.turn_order.includes(player.seat) || !CandySnapshots.is_sound_player(player)) return -1;
    }
    const is_sound =
      CandySnapshots.within(world.tick, 0, CandySnapshots.LAST_TICK) &&
      CandySnapshots.within(world.phase, CandyWorld.Phase.COUNTDOWN, CandyWorld.Phase.RESULTS) &&
      CandySnapshots.within(world.beats_left, 0, CandyTuning.MATCH_BEATS) &&
      CandySnapshots.within(world.mekton.face, 0, CandyColours.COUNT - 1) &&
      CandySnapshots.within(world.mekton.face_beats, 1, CandyTuning.FACE_BEATS) &&
      world.dice.fraction() >= 0.0;
    return is_sound ? world.tick : -1;
  }

  private static is_sound_player(player: CandyPlayer): boolean {
    const walker = player.walker;
    const lowest_colour: int = player.stack > 0 ? 0 : CandyColours.NONE;
    return (
      CandySnapshots.within(walker.cell, 0, CandyArena.CELLS - 1) &&
      CandySnapshots.within(walker.next_cell, 0, CandyArena.CELLS - 1) &&
      CandySnapshots.within(walker.progress, 0, CandyTuning.STEP_BEATS) &&
      CandySnapshots.within(player.stack, 0, CandyTuning.TALLEST_STACK) &&
      CandySnapshots.within(player.stack_colour, lowest_colour, CandyColours.COUNT - 1) &&
      CandySnapshots.within(player.knocks, 0, CandyTuning.CHARGES) &&
      CandySnapshots.within(player.ghosts, 0, CandyTuning.CHARGES) &&
      CandySnapshots.is_sound_board(player.board)
    );
  }

  private static is_sound_board(board: CandyBoard): boolean {
    if (!CandySnapshots.within(board.main_colour, CandyColours.NONE, CandyColours.COUNT - 1)) return false;
    for (const count of board.counts) {
      if (!CandySnapshots.within(count, 0, board.main_count())) return false;
    }
    return board.total() <= CandyTuning.BOARD_SLOTS;
  }

  private static within(value: int, low: int, high: int): boolean {
    return value >= low && value <= high;
  }
}
