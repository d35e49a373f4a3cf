import { RunnerBiomes } from '../content/biomes';
import * as RunnerTuning from '../content/tuning';
import { RunnerPickup } from '../rules/pickup';
import { RunnerPiece } from '../rules/piece';
import { RunnerWorld } from '../rules/world';
import { RunnerFrame } from './frame';
import { RunnerSheet } from './sheet';

/** Draws the ground, and everything on it but Hoppy. */
export class RunnerTrackView extends Node2D {
  private static readonly BAKED_SCALE: float = 1.5;
  private static readonly GROUND_TOP: float = 544.0;
  /** Drawn beyond each side of the picture, for the camera's shake and for wide things that are half in it. */
  private static readonly MARGIN_PX: float = 220.0;
  private static readonly ROLLER_RADIUS: float = 36.0;

  /** One for each biome. */
  @exports grounds: Texture2D[] = [];
  @exports piece_frames: SpriteFrames | null = null;
  @exports prize_frames: SpriteFrames | null = null;
  /** Where the flag stands; 0 for no flag. */
  best_x: float = 0.0;

  @onready private pieces: RunnerSheet = new RunnerSheet(this.piece_frames!, RunnerTrackView.BAKED_SCALE);
  @onready private prizes: RunnerSheet = new RunnerSheet(this.prize_frames!, RunnerTrackView.BAKED_SCALE);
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
    if (gate_x < right) this.pieces.draw(this, 'gate', 0, RunnerFrame.place(gate_x, 0.0));
    if (this.best_x > Math.max(left, 0.0) && this.best_x < right) {
      this.pieces.draw(this, 'flag', world.tick, RunnerFrame.place(this.best_x, 0.0));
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
      const tile = gd.ops.div(texture.get_size(), RunnerTrackView.BAKED_SCALE);
      const tile_x = floorf(x / tile.x) * tile.x;
      const end_x = Math.min(Math.min(tile_x + tile.x, to_x), RunnerBiomes.next_gate_x(x));
      const part = Rect2(x - tile_x, 0.0, end_x - x, tile.y);
      const scale_up = RunnerTrackView.BAKED_SCALE;
      const source = Rect2(gd.ops.mul(part.position, scale_up), gd.ops.mul(part.size, scale_up));
      this.draw_texture_rect_region(texture, Rect2(Vector2(x, RunnerTrackView.GROUND_TOP), part.size), source);
      x = end_x;
    }
  }

  private draw_piece(world: RunnerWorld, piece: RunnerPiece): void {
    const spec = piece.spec();
    const biome = RunnerBiomes.ALL[RunnerBiomes.index_at(piece.x)].name;
    const x = piece.x_seen_from(world.body.x);
    if (spec.role === 'pit') {
      const far_side = RunnerFrame.place(x + piece.width / 2.0, 0.0).scaled_local(Vector2(-1.0, 1.0));
      this.pieces.draw(this, `${biome}_edge`, 0, RunnerFrame.place(x - piece.width / 2.0, 0.0));
      this.pieces.draw(this, `${biome}_edge`, 0, far_side);
      return;
    }
    let place = RunnerFrame.place(x, 0.0);
    if (spec.drift > 0.0 && spec.bottom_px === 0.0) {
      const radius = RunnerTrackView.ROLLER_RADIUS;
      place = Transform2D((x - piece.x) / radius, RunnerFrame.point(x, radius)).translated_local(Vector2(0.0, radius));
    }
    this.pieces.draw(this, `${biome}_${spec.name}`, world.tick, place);
  }

  private draw_pickup(tick: int, pickup: RunnerPickup): void {
    const bob: float = pickup.kind === RunnerPickup.COIN ? 0.0 : 7.0 * Math.sin(tick * 0.1);
    // Each coin of a row turns a little behind the last.
    this.prizes.draw(
      this,
      pickup.kind_name(),
      tick + roundi(pickup.x / 20.0),
      RunnerFrame.place(pickup.x, pickup.y + bob),
    );
  }
}
