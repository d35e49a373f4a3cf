import { SheetCanvas } from '../../../../stagecraft/sheet_canvas';
import { CandyArena } from '../../content/arena';
import { CandyColours } from '../../content/colours';
import { CandyWorld } from '../../rules/world';
import { CandyProjection } from '../projection';
import { CandyPalette } from '../palette';
import { CandyRoster } from '../roster';

/** The tiles, which fly out of Mekton when they appear, and the pads round him. */
export class CandyFloorView extends SheetCanvas {
  private static readonly FLIGHT_TICKS: int = 16;
  private static readonly FLIGHT_HEIGHT: float = 90.0;

  private face: int = 0;
  private is_delivery_wanted: boolean = false;
  private clock: int = 0;
  private shown: int[] = [];
  private landing_ticks: int[] = [];
  private points: Vector2[] = [];

  _ready(): void {
    for (const cell of range(CandyArena.CELLS)) {
      this.points.push(CandyProjection.of_cell(cell));
      this.shown.push(CandyColours.NONE);
      this.landing_ticks.push(0);
    }
  }

  _draw(): void {
    this.draw_pads(CandyPalette.of_candy(this.face));
    for (const cell of range(CandyArena.CELLS)) {
      if (this.shown[cell] !== CandyColours.NONE) this.draw_tile(cell, this.shown[cell]);
    }
  }

  show_state(world: CandyWorld, roster: CandyRoster): void {
    this.face = world.mekton.face;
    this.clock += 1;
    if (world.ground.tiles.hash() !== this.shown.hash()) this.launch_new_tiles(world.ground.tiles);
    this.is_delivery_wanted = false;
    for (const seat of roster.local_seats) {
      if (world.mekton.wants(world.players[seat])) this.is_delivery_wanted = true;
    }
    this.queue_redraw();
  }

  private launch_new_tiles(tiles: int[]): void {
    for (const cell of range(CandyArena.CELLS)) {
      if (tiles[cell] !== this.shown[cell]) this.landing_ticks[cell] = this.clock + CandyFloorView.FLIGHT_TICKS;
      this.shown[cell] = tiles[cell];
    }
  }

  private draw_pads(hue: Color): void {
    const bob = Math.sin(this.clock * 0.2);
    for (const pad of CandyArena.PADS) {
      const point = this.points[pad];
      this.stamp('pad', 0, point, 0.85, hue);
      const inward = point.angle_to_point(this.points[CandyArena.MEKTON]) - 0.5 * Math.PI;
      if (!this.is_delivery_wanted) {
        this.stamp('arrow', 0, point, 0.7, Color.WHITE, inward);
        continue;
      }
      this.stamp('halo', 0, point, 0.7 + 0.1 * bob, hue);
      this.stamp('arrow', 0, CandyProjection.above(point, 14.0 + 4.0 * bob), 1.1);
    }
  }

  private draw_tile(cell: int, colour: int): void {
    const point = this.points[cell];
    const left = (this.landing_ticks[cell] - this.clock) / CandyFloorView.FLIGHT_TICKS;
    this.stamp('shadow', 0, CandyProjection.above(point, -8.0), 0.9);
    if (left <= 0.0) {
      this.stamp('tile', colour, CandyProjection.above(point, 2.0 + 1.2 * Math.sin(this.clock * 0.07 + cell)), 0.86);
      return;
    }
    const below = point.lerp(this.points[CandyArena.MEKTON], left);
    const at = CandyProjection.above(below, CandyFloorView.FLIGHT_HEIGHT * Math.sin(left * Math.PI));
    this.stamp('tile', colour, at, 0.86, Color.WHITE, left * 5.0);
  }
}
