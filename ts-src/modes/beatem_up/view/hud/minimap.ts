import { Easing } from '../../../../stagecraft/easing';
import { BrawlCampaign } from '../../content/campaign';
import * as BrawlCatalog from '../../content/catalog';
import { BrawlWorld } from '../../rules/world';
import { BrawlPalette } from '../palette';

/** The run's encounters as tiles, over a live map of the present room. Each tick takes a snapshot, and drawing reads only that. */
export class BrawlMinimap extends Control {
  private static readonly TILE_SIDE: float = 16.0;
  private static readonly TILE_PITCH: float = 19.0;
  private static readonly DISTRICT_GAP: float = 9.5;
  /** The row of tiles shrinks to fit this, in a campaign with more rooms. */
  private static readonly TILES_WIDTH: float = 187.0;
  private static readonly TILES_AT: Vector2 = Vector2(12.0, 10.0);
  /** Where the room's walls and the edges of its depth band are drawn. */
  private static readonly ROOM: Rect2 = Rect2(17.0, 41.0, 170.0, 34.0);
  private static readonly GATE: Rect2 = Rect2(190.0, 36.0, 5.0, 45.0);
  /** A dot moves about half a pixel a tick, so the map need not be drawn on every one. */
  private static readonly REDRAW_TICKS: int = 4;
  private static readonly GATE_DASHES: int = 5;
  /** A check mark: an L, drawn tilted. */
  private static readonly CHECK_STROKES: Rect2[] = [Rect2(-4.5, -3.5, 2.5, 6.0), Rect2(-4.5, 0.0, 10.0, 2.5)];

  @exports dot: Texture2D | null = null;
  /** For each encounter of the run, the district that it is in. */
  tile_districts: int[] = [];
  private tile_scale: float = 1.0;
  current_tile: int = -1;
  cleared_tiles: int = 0;
  /** From 0 to 1: the glow of the current tile. */
  pulse: float = 0.0;
  is_gate_open: boolean = false;
  hero_dot: Vector2 = Vector2.ZERO;
  hero_seat: int = 0;
  /** Empty without a second player. */
  partner_dots: Vector2[] = [];
  enemy_dots: Vector2[] = [];
  boss_dots: Vector2[] = [];
  /** Marks the final boss. */
  @onready private star: Polygon2D = this.get_node('Star') as Polygon2D;

  _draw(): void {
    if (this.tile_districts.length === 0) return;
    for (const tile of range(this.tile_districts.length)) this.draw_tile(tile);
    this.draw_gate();
    for (const at of this.enemy_dots) this.draw_dot(at, 4.5, BrawlPalette.PINK);
    for (const at of this.boss_dots) this.draw_dot(at, 8.0, BrawlPalette.DANGER);
    for (const at of this.partner_dots) this.draw_player(at, 1);
    this.draw_player(this.hero_dot, this.hero_seat);
  }

  show_state(world: BrawlWorld): void {
    if (this.tile_districts.length === 0) this.lay_tiles(world.campaign);
    const encounter = world.encounter;
    const boss = world.crowd.boss;
    const is_won = encounter.is_gate_open || (boss !== null && boss.hp <= 0);
    const tile = this.tile_districts.indexOf(encounter.district_index) + encounter.room_index;
    if (tile !== this.current_tile || is_won !== this.is_gate_open) this.show_progress(tile, is_won);
    this.pulse = 0.5 + 0.5 * Easing.wave(world.tick, 48);
    this.take_dots(world);
    if (world.tick % BrawlMinimap.REDRAW_TICKS === 0) this.queue_redraw();
  }

  private show_progress(tile: int, is_won: boolean): void {
    const last_tile = this.tile_districts.length - 1;
    this.current_tile = tile;
    this.cleared_tiles = tile + (is_won ? 1 : 0);
    this.is_gate_open = is_won;
    this.star.visible = this.cleared_tiles <= last_tile;
    this.star.position = this.tile_place(last_tile).get_center();
    this.star.color = tile === last_tile ? BrawlPalette.DANGER : Color.WHITE;
  }

  private take_dots(world: BrawlWorld): void {
    const room = BrawlMinimap.ROOM;
    const shrink = gd.ops.div(room.size, Vector2(world.encounter.width(), BrawlCatalog.DEPTH_PX));
    const to_map = Transform2D(
      0.0,
      shrink,
      0.0,
      Vector2(room.position.x - world.encounter.left() * shrink.x, room.position.y),
    );
    const boss = world.crowd.boss;
    this.hero_dot = gd.ops.mul(to_map, Vector2(world.players[0].x, world.players[0].y));
    this.hero_seat = world.players[0].seat;
    this.partner_dots.length = 0;
    if (world.players.length > 1)
      this.partner_dots.push(gd.ops.mul(to_map, Vector2(world.players[1].x, world.players[1].y)));
    this.boss_dots.length = 0;
    if (boss !== null && boss.hp > 0) this.boss_dots.push(gd.ops.mul(to_map, Vector2(boss.x, boss.y)));
    this.enemy_dots.length = 0;
    for (const enemy of world.crowd.enemies) {
      if (enemy.hp > 0 || enemy.is_living()) this.enemy_dots.push(gd.ops.mul(to_map, Vector2(enemy.x, enemy.y)));
    }
  }

  private lay_tiles(campaign: BrawlCampaign): void {
    for (const district of range(campaign.districts.length)) {
      for (const _room of campaign.districts[district].rooms) this.tile_districts.push(district);
    }
    const width = this.tile_place(this.tile_districts.length - 1).end.x - BrawlMinimap.TILES_AT.x;
    this.tile_scale = Math.min(1.0, BrawlMinimap.TILES_WIDTH / width);
    this.star.scale = Vector2(this.tile_scale, this.tile_scale);
  }

  tile_place(tile: int): Rect2 {
    const district = this.tile_districts[tile];
    const left = (tile * BrawlMinimap.TILE_PITCH + district * BrawlMinimap.DISTRICT_GAP) * this.tile_scale;
    const side = BrawlMinimap.TILE_SIDE * this.tile_scale;
    return Rect2(BrawlMinimap.TILES_AT.x + left, BrawlMinimap.TILES_AT.y, side, side);
  }

  tile_colour(tile: int): Color {
    if (tile < this.cleared_tiles) return BrawlPalette.MINT;
    if (tile === this.current_tile) return BrawlPalette.GOLD.lightened(0.6 * this.pulse);
    return tile === this.tile_districts.length - 1 ? BrawlPalette.DANGER : BrawlPalette.SLATE;
  }

  /** Made of plain rectangles, which the renderer draws in one batch. */
  private draw_tile(tile: int): void {
    const place = this.tile_place(tile);
    const colour = this.tile_colour(tile);
    this.draw_rect(place.grow_individual(0.0, -1.5, 0.0, -1.5), colour);
    this.draw_rect(place.grow_individual(-1.5, 0.0, -1.5, 0.0), colour);
    if (tile >= this.cleared_tiles) return;
    this.draw_set_transform(place.get_center(), -0.25 * Math.PI, Vector2(this.tile_scale, this.tile_scale));
    for (const stroke of BrawlMinimap.CHECK_STROKES) this.draw_rect(stroke, BrawlPalette.INK);
    this.draw_set_transform(Vector2.ZERO);
  }

  private draw_gate(): void {
    const gate = BrawlMinimap.GATE;
    if (!this.is_gate_open) {
      this.draw_rect(gate, BrawlPalette.DANGER);
      return;
    }
    const dash = gate.size.y / (2 * BrawlMinimap.GATE_DASHES - 1);
    for (const index of range(BrawlMinimap.GATE_DASHES)) {
      this.draw_rect(Rect2(gate.position.x, gate.position.y + 2 * index * dash, gate.size.x, dash), BrawlPalette.MINT);
    }
  }

  private draw_player(at: Vector2, seat: int): void {
    this.draw_dot(at, 6.5, Color.WHITE);
    this.draw_dot(at, 4.0, BrawlPalette.of_seat(seat));
  }

  /** Anyone outside the room is drawn at its wall. */
  private draw_dot(at: Vector2, radius: float, colour: Color): void {
    const middle = at.clamp(BrawlMinimap.ROOM.position, BrawlMinimap.ROOM.end);
    this.draw_texture_rect(this.dot as Texture2D, Rect2(middle, Vector2.ZERO).grow(radius), false, colour);
  }
}
