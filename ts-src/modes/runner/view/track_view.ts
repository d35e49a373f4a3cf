import { Clip } from '../../../stagecraft/clip';
import { SheetCanvas } from '../../../stagecraft/sheet_canvas';
import { Sheets } from '../../../stagecraft/sheets';
import { RunnerBiomes } from '../content/biomes';
import * as RunnerTuning from '../content/tuning';
import { RunnerPickup } from '../rules/pickup';
import { RunnerPiece } from '../rules/piece';
import { RunnerWorld } from '../rules/world';
import { RunnerFrame } from './frame';

/** Draws the ground, and everything on it but Hoppy. */
export class RunnerTrackView extends SheetCanvas {
  private static readonly GROUND_TOP: float = 544.0;
  /** Drawn beyond each side of the picture, for the camera's shake and for wide things that are half in it. */
  private static readonly MARGIN_PX: float = 220.0;
  private static readonly ROLLER_RADIUS: float = 36.0;

  /** One for each biome. */
  @exports grounds: Texture2D[] = [];
  @exports prize_sheet: SpriteFrames | null = null;
  /** Where the flag stands; 0 for no flag. */
  best_x: float = 0.0;

  @onready private prizes: Dictionary<string, Clip> = Sheets.clips_of(this.prize_sheet!);
  private world: RunnerWorld | null = null;

  _draw(): void {
    const world = this.world;
    if (world === null) return;
    const left = RunnerFrame.left_edge(world.body.x) - RunnerTrackView.MARGIN_PX;
    const right = world.body.x + RunnerTuning.SIGHT_PX + RunnerTrackView.MARGIN_PX;
    let from_x = left;
    for (const piece of world.track.pieces) {
      if (piece.spec().role !== 'pit') continue;
      this.draw_ground(from_x, Math.min(piece.x - piece.width / 2.0, right));
      from_x = Math.max(from_x, piece.x + piece.width / 2.0);
    }
    this.draw_ground(from_x, right);
    const gate_x = RunnerBiomes.next_gate_x(left);
    if (gate_x < right) this.stamp('gate', 0, RunnerFrame.point(gate_x, 0.0));
    if (this.best_x > Math.max(left, 0.0) && this.best_x < right) {
      this.draw_playing(this.clips['flag'], world.tick, RunnerFrame.point(this.best_x, 0.0));
    }
    for (const piece of world.track.pieces) this.draw_piece(world, piece);
    for (const pickup of world.track.pickups) {
      if (pickup.x < right) this.draw_pickup(world.tick, pickup);
    }
  }

  show_state(world: RunnerWorld): void {
    this.world = world;
    this.queue_redraw();
  }

  private draw_ground(from_x: float, to_x: float): void {
    let x = from_x;
    while (x < to_x) {
      const texture = this.grounds[RunnerBiomes.index_at(x)];
      const tile = gd.ops.div(texture.get_size(), this.sheet_scale);
      const tile_x = floorf(x / tile.x) * tile.x;
      const end_x = Math.min(Math.min(tile_x + tile.x, to_x), RunnerBiomes.next_gate_x(x));
      const part = Rect2(x - tile_x, 0.0, end_x - x, tile.y);
      const source = Rect2(gd.ops.mul(part.position, this.sheet_scale), gd.ops.mul(part.size, this.sheet_scale));
      this.draw_texture_rect_region(texture, Rect2(Vector2(x, RunnerTrackView.GROUND_TOP), part.size), source);
      x = end_x;
    }
  }

  private draw_piece(world: RunnerWorld, piece: RunnerPiece): void {
    const spec = piece.spec();
    const biome = RunnerBiomes.ALL[RunnerBiomes.index_at(piece.x)].name;
    const x = piece.x_seen_from(world.body.x);
    if (spec.role === 'pit') {
      const edge: Clip = this.clips[`${biome}_edge`];
      this.draw_frame(edge, 0, RunnerFrame.point(x - piece.width / 2.0, 0.0), Vector2.ONE);
      this.draw_frame(edge, 0, RunnerFrame.point(x + piece.width / 2.0, 0.0), Vector2(-1.0, 1.0));
      return;
    }
    // A roller turns about its middle, but its pivot is on the ground.
    const radius = RunnerTrackView.ROLLER_RADIUS;
    const turn: float = spec.drift > 0.0 && spec.bottom_px === 0.0 ? (x - piece.x) / radius : 0.0;
    const at = gd.ops.add(RunnerFrame.point(x, radius), Vector2(0.0, radius).rotated(turn));
    this.draw_playing(this.clips[`${biome}_${spec.name}`], world.tick, at, turn);
  }

  private draw_pickup(tick: int, pickup: RunnerPickup): void {
    const bob: float = pickup.kind === RunnerPickup.COIN ? 0.0 : 7.0 * Math.sin(tick * 0.1);
    // Each coin of a row turns a little behind the last.
    const ticks = tick + roundi(pickup.x / 20.0);
    this.draw_playing(this.prizes[pickup.kind_name()], ticks, RunnerFrame.point(pickup.x, pickup.y + bob));
  }

  private draw_playing(clip: Clip, ticks: int, at: Vector2, turn: float = 0.0): void {
    this.draw_frame(clip, clip.frame_after(ticks), at, Vector2.ONE, Color.WHITE, turn);
  }
}
