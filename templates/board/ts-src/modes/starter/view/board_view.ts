import { Easing } from '../../../stagecraft/easing';
import { StarterLayout } from '../content/layout';
import { StarterTuning } from '../content/tuning';
import { StarterPhase } from '../rules/phase';
import { StarterSolver } from '../rules/solver';
import { StarterWorld } from '../rules/world';
import { StarterGemView } from './gem_view';

/** A gem for each cell, posed from the phase and its tick. It clips them, so that new gems fall in from behind its edge. */
export class StarterBoardView extends Control {
  /** In rows a tick, each tick. */
  private static readonly GRAVITY: float = 0.056;
  private static readonly SQUASH_TICKS: int = 7;
  /** After this long with no swap, the gems of a good one rock. */
  private static readonly HINT_TICKS: int = 360;

  gems: StarterGemView[] = [];
  private hinted_cells: int[] = [];

  /** Of the cell's middle, in the picture. */
  static point_of(cell: int): Vector2 {
    return Vector2(StarterLayout.x_of(cell), StarterLayout.y_of(cell));
  }

  static area(): Rect2 {
    const side = StarterLayout.SIZE * StarterLayout.CELL_PX;
    return Rect2(StarterLayout.LEFT, StarterLayout.TOP, side, side);
  }

  _ready(): void {
    this.position = StarterBoardView.area().position;
    this.size = StarterBoardView.area().size;
    for (const cell of range(StarterLayout.CELLS)) {
      this.gems.push(new StarterGemView());
      this.add_child(this.gems[cell]);
    }
  }

  show_state(world: StarterWorld): void {
    this.find_hint(world);
    for (const cell of range(StarterLayout.CELLS)) {
      const gem = this.gems[cell];
      gem.show_kind(world.puzzle.board.gems[cell]);
      gem.transform = Transform2D(0.0, gd.ops.sub(StarterBoardView.point_of(cell), this.position));
      gem.modulate = Color.WHITE;
      if (world.active_cells.includes(cell)) this.pose_active(gem, cell, world);
      else this.pose(gem, cell, world);
      // A view belongs to a cell, so it jumps when another gem takes that cell.
      if (world.phase_ticks === 0) gem.reset_physics_interpolation();
    }
  }

  private find_hint(world: StarterWorld): void {
    if (world.phase !== StarterPhase.CHOOSE) {
      this.hinted_cells.length = 0;
    } else if (world.phase_ticks === StarterBoardView.HINT_TICKS) {
      const swap = StarterSolver.best_swap(world.puzzle)!;
      this.hinted_cells = [swap.from, swap.to];
    }
  }

  private pose_active(gem: StarterGemView, cell: int, world: StarterWorld): void {
    const tick = world.phase_ticks;
    if (world.phase === StarterPhase.POP) {
      const share = Easing.ramp(tick, 0, StarterTuning.POP_TICKS - 1);
      gem.scale = gd.ops.mul(Vector2.ONE, Math.max(0.01, 1.0 + 1.6 * share - 2.6 * share * share));
      gem.modulate = Color(1.0 + 2.0 * share, 1.0 + 2.0 * share, 1.0 + 2.0 * share);
      return;
    }
    const other = world.active_cells[world.active_cells[0] === cell ? 1 : 0];
    const way = gd.ops.sub(StarterBoardView.point_of(other), StarterBoardView.point_of(cell));
    const arriving = 1.0 - Easing.ease_out(tick, 0, StarterTuning.SWAP_TICKS);
    const bouncing = 0.4 * Easing.wave(tick, 2 * StarterTuning.REFUSE_TICKS);
    gem.translate(gd.ops.mul(way, world.phase === StarterPhase.SWAP ? arriving : bouncing));
  }

  private pose(gem: StarterGemView, cell: int, world: StarterWorld): void {
    const drop = world.puzzle.board.drops[cell];
    if (world.phase === StarterPhase.FALL && drop > 0) {
      this.pose_falling(gem, drop, world.phase_ticks);
    } else if (world.phase === StarterPhase.CLEARED) {
      const delay = 3 * (StarterLayout.column_of(cell) + StarterLayout.row_of(cell));
      gem.translate(Vector2(0.0, -8.0 * Math.sin(Math.PI * Easing.ramp(world.phase_ticks, delay, 18))));
    } else if (world.phase === StarterPhase.LOST) {
      gem.modulate = Color.DIM_GRAY;
    } else if (cell === world.controls.picked || cell === world.controls.held) {
      gem.scale = gd.ops.mul(Vector2.ONE, 1.14 + 0.04 * Easing.wave(world.tick, 40));
    } else if (this.hinted_cells.includes(cell)) {
      gem.rotation = 0.2 * Easing.wave(world.phase_ticks, 40);
    }
  }

  private pose_falling(gem: StarterGemView, drop: int, tick: int): void {
    const landing_tick = Math.ceil(Math.sqrt((2.0 * drop) / StarterBoardView.GRAVITY));
    const rows_left = Math.max(0.0, drop - 0.5 * StarterBoardView.GRAVITY * tick * tick);
    const squash = 0.18 * Math.sin(Math.PI * Easing.ramp(tick, landing_tick, StarterBoardView.SQUASH_TICKS));
    gem.translate(Vector2(0.0, (0.35 * squash - rows_left) * StarterLayout.CELL_PX));
    gem.scale = Vector2(1.0 + squash, 1.0 - squash);
  }
}
