import { RunSetup } from '../../../../core/run_setup';
import { Tape } from '../../../../core/tape';
import { CandyArena } from '../../content/arena';
import { CandyColours } from '../../content/colours';
import * as CandyTuning from '../../content/tuning';
import { CandyBoard } from '../board';
import { CandyPlayer } from '../player';
import { CandyWorld } from '../world';

/** A match's whole state as a list of numbers. A received snapshot is validated on a scratch world before use. */
export class CandySnapshots {
  private static readonly MAX_TICK: int = 2000000;

  private scratch: CandyWorld = new CandyWorld(new RunSetup());
  private cell_count: int = CandySnapshots.take(this.scratch).length;

  static take(world: CandyWorld): int[] {
    const tape = new Tape();
    world.sync(tape);
    return tape.cells.map((cell) => Math.trunc(cell));
  }

  static restore(world: CandyWorld, cells: int[]): void {
    const tape = new Tape();
    for (const cell of cells) tape.cells.push(cell);
    tape.rewind();
    world.sync(tape);
  }

  /** The snapshot's tick, or -1 if the rules could not play on from it or the view could not draw it. */
  validated_tick(cells: int[]): int {
    if (cells.length !== this.cell_count) return -1;
    const world = this.scratch;
    CandySnapshots.restore(world, cells);
    for (const player of world.players) {
      if (!world.turn_order.includes(player.seat) || !CandySnapshots.is_valid_player(player)) return -1;
    }
    const is_valid =
      CandySnapshots.within(world.tick, 0, CandySnapshots.MAX_TICK) &&
      CandySnapshots.within(world.phase, CandyWorld.Phase.COUNTDOWN, CandyWorld.Phase.RESULTS) &&
      CandySnapshots.within(world.beats_left, 0, CandyTuning.MATCH_BEATS) &&
      CandySnapshots.within(world.mekton.face, 0, CandyColours.COUNT - 1) &&
      CandySnapshots.within(world.mekton.face_beats, 1, CandyTuning.FACE_BEATS) &&
      world.dice.fraction() >= 0.0;
    return is_valid ? world.tick : -1;
  }

  private static is_valid_player(player: CandyPlayer): boolean {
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
      CandySnapshots.is_valid_board(player.board)
    );
  }

  private static is_valid_board(board: CandyBoard): boolean {
    if (!CandySnapshots.within(board.main_colour, CandyColours.NONE, CandyColours.COUNT - 1)) return false;
    if (!board.counts.every((count) => CandySnapshots.within(count, 0, board.main_count()))) return false;
    return board.total() <= CandyTuning.BOARD_SLOTS;
  }

  private static within(value: int, low: int, high: int): boolean {
    return value >= low && value <= high;
  }
}
