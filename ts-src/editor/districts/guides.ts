import { Simulation } from '../../core/simulation';
import { BrawlCampaign } from '../../modes/beatem_up/content/campaign';
import * as BrawlCatalog from '../../modes/beatem_up/content/catalog';
import * as Format from '../../modes/beatem_up/content/districts/format';
import { BrawlDistrictNode } from '../../modes/beatem_up/view/districts/district_node';
import { BrawlHazardNode } from '../../modes/beatem_up/view/districts/hazard_node';
import { BrawlRoomNode } from '../../modes/beatem_up/view/districts/room_node';
import { BrawlSpawnNode } from '../../modes/beatem_up/view/districts/spawn_node';
import { BrawlStreetLayout } from '../../modes/beatem_up/view/districts/street_layout';
import { BrawlWaveNode } from '../../modes/beatem_up/view/districts/wave_node';
import { BrawlPalette } from '../../modes/beatem_up/view/palette';
import { ScreenMetrics } from '../../shell/screen/screen_metrics';
import { DistrictLineUp } from './line_up';

/** Draws over an open district: the depth band, the gates, the waves' rows, and the camera's view of what is being looked at. */
@tool
export class DistrictGuides extends Node2D {
  private static readonly FONT_SIZE: int = 14;
  /** Text and lines keep their size on screen, until the view is zoomed out so far that they would collide. */
  private static readonly MOST_MAGNIFIED: float = 4.0;
  /** How far the shade beyond the street's ends reaches. */
  private static readonly OUTSIDE: float = 20000.0;

  private district: BrawlDistrictNode | null = null;
  private campaign: BrawlCampaign | null = null;
  private layers: Parallax2D[] = [];
  private view: Transform2D = Transform2D.IDENTITY;
  private camera_x: float = 0.0;
  /** The scene's pixels for each of the screen's. */
  private pixel: float = 1.0;

  _ready(): void {
    this.z_index = RenderingServer.CANVAS_ITEM_Z_MAX;
  }

  _process(_delta: float): void {
    if (this.district !== null && this.get_viewport().global_canvas_transform !== this.view) this.follow_view();
  }

  _draw(): void {
    if (this.district === null) return;
    const rooms = BrawlRoomNode.all_in(this.district);
    if (rooms.length === 0) return;
    this.shade_outside(rooms.back().position.x + rooms.back().width);
    for (const index of range(rooms.length)) this.draw_room(rooms[index], index, index + 1 === rooms.length);
    const picture = Rect2(Vector2(this.camera_x, 0.0), ScreenMetrics.PICTURE);
    this.draw_rect(picture, Color.WHITE, false, 1.5 * this.pixel);
    this.write('Camera', Vector2(this.camera_x, 0.0), Vector2(6.0, 18.0), Color.WHITE);
  }

  show_district(district: BrawlDistrictNode, campaign: BrawlCampaign | null): void {
    this.district = district;
    this.campaign = campaign;
    this.layers = BrawlStreetLayout.layers_of(district);
    this.follow_view();
  }

  /** The camera is on the middle of the editor's view, within that room's walls. The scenery scrolls as it would in play. */
  private follow_view(): void {
    this.view = this.get_viewport().global_canvas_transform;
    this.pixel = Math.min(1.0 / this.view.get_scale().x, DistrictGuides.MOST_MAGNIFIED);
    const middle: Vector2 = gd.ops.mul(this.view.affine_inverse(), this.get_viewport_rect().get_center());
    const screen = ScreenMetrics.PICTURE.x;
    this.camera_x = 0.0;
    for (const room of BrawlRoomNode.all_in(this.district!)) {
      const left = room.position.x;
      if (middle.x >= left) this.camera_x = clampf(middle.x - 0.5 * screen, left, left + room.width - screen);
    }
    for (const layer of this.layers) {
      if (is_instance_valid(layer)) layer.screen_offset = Vector2(this.camera_x, 0.0);
    }
    this.queue_redraw();
  }

  private shade_outside(length: float): void {
    const shade = RenderingServer.get_default_clear_color();
    const margin = BrawlStreetLayout.MARGIN;
    const size = Vector2(DistrictGuides.OUTSIDE, DistrictLineUp.TOP + 2.0 * margin);
    this.draw_rect(Rect2(Vector2(-margin - size.x, -2.0 * margin), size), shade);
    this.draw_rect(Rect2(Vector2(length + margin, -2.0 * margin), size), shade);
  }

  private draw_room(room: BrawlRoomNode, index: int, is_last: boolean): void {
    const left = room.position.x;
    const right = left + room.width;
    const band = Rect2(left, Format.BAND_TOP, room.width, Format.BAND_BOTTOM - Format.BAND_TOP);
    this.draw_rect(band, Color(BrawlPalette.MINT, 0.1));
    this.draw_rect(band, Color(BrawlPalette.MINT, 0.7), false, this.pixel);
    const entry_x = left + BrawlCatalog.ROOM_ENTRY_PX * Format.ZOOM;
    const entry_top = Vector2(entry_x, Format.BAND_TOP);
    this.draw_dashed_line(
      entry_top,
      Vector2(entry_x, Format.BAND_BOTTOM),
      BrawlPalette.MINT,
      this.pixel,
      5 * this.pixel,
    );
    this.write('Start', entry_top, Vector2(4.0, 16.0), BrawlPalette.MINT);
    this.draw_line(Vector2(right, 0.0), Vector2(right, ScreenMetrics.PICTURE.y), BrawlPalette.GOLD, 3.0 * this.pixel);
    this.write(is_last ? 'End' : 'Gate', Vector2(right, Format.BAND_TOP), Vector2(-38.0, 16.0), BrawlPalette.GOLD);
    this.write(
      `${index + 1}. ${room.title}`,
      Vector2(left, -BrawlStreetLayout.MARGIN),
      Vector2(0.0, -8.0),
      Color.WHITE,
    );
    const waves = BrawlWaveNode.all_in(room);
    for (const row of range(waves.length)) this.draw_wave(room, waves[row], row);
    const hazards = BrawlHazardNode.all_in(room);
    if (hazards.length > 0) this.draw_row(room, waves.length, 'Hazards');
    for (const hazard of hazards) this.draw_hazard(hazard);
  }

  private draw_wave(room: BrawlRoomNode, wave: BrawlWaveNode, row: int): void {
    const ally = wave.ally === Format.NO_ALLY ? '' : `, then ${wave.ally}`;
    this.draw_row(room, row, `Wave ${row + 1}: ${wave.at_once} at once${ally}`);
    const spawns = BrawlSpawnNode.all_in(wave);
    for (const index of range(spawns.length)) {
      if (!spawns[index].is_placed) continue;
      const slot = room.to_global(DistrictLineUp.slot(room, wave, index));
      const at = spawns[index].global_position;
      this.draw_dashed_line(slot, at, Color(BrawlPalette.PINK, 0.8), this.pixel, 5.0 * this.pixel);
      this.draw_circle(slot, 4.0 * this.pixel, BrawlPalette.PINK);
    }
  }

  private draw_row(room: BrawlRoomNode, row: int, caption: string): void {
    const top = DistrictLineUp.TOP + row * DistrictLineUp.ROW_HEIGHT;
    const area = Rect2(room.position.x, top, room.width, DistrictLineUp.ROW_HEIGHT).grow(-6.0);
    this.draw_rect(area, Color(Color.WHITE, 0.25), false, this.pixel);
    this.write(caption, area.position, Vector2(6.0, 16.0), Color.WHITE);
  }

  /** Its area at its true size, as far as the row has room. */
  private draw_hazard(node: BrawlHazardNode): void {
    const hazard = this.campaign?.roster.hazards.find((row) => row.name === node.hazard);
    if (hazard === undefined) return;
    const threat = hazard.threat;
    const half = Vector2(threat.half_width_px * Format.ZOOM, threat.half_depth_px * Format.DEPTH_ZOOM);
    const shown = half.min(Vector2(180.0, 60.0));
    const at = node.global_position;
    this.draw_rect(Rect2(gd.ops.sub(at, shown), gd.ops.mul(shown, 2.0)), BrawlPalette.DANGER, false, this.pixel);
    const seconds = (hazard.every_ticks / Simulation.TICKS_PER_SECOND).toFixed(1);
    this.write(`every ${seconds} s`, Vector2(at.x - shown.x, at.y + 80.0), Vector2.ZERO, BrawlPalette.DANGER);
  }

  /** `offset` is in the screen's pixels. */
  private write(text: string, at: Vector2, offset: Vector2, colour: Color): void {
    const font = EditorInterface.get_editor_theme()!.default_font!;
    const size = roundi(DistrictGuides.FONT_SIZE * EditorInterface.get_editor_scale());
    const line = new TextLine();
    line.add_string(text, font, size);
    const corner = Vector2(offset.x, offset.y - line.get_line_ascent());
    this.draw_set_transform(at, 0.0, Vector2(this.pixel, this.pixel));
    // The last argument stops the editor from resampling the letters for its zoom.
    line.draw_outline(this.get_canvas_item(), corner, 5, BrawlPalette.INK, 1.0);
    line.draw(this.get_canvas_item(), corner, colour, 1.0);
    this.draw_set_transform(Vector2.ZERO);
  }
}
