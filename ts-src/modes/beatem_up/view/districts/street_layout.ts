import { ScreenMetrics } from '../../../../shell/screen/screen_metrics';
import * as Format from '../../content/districts/format';
import { BrawlRoomNode } from './room_node';

// NO_TRANSLATE
/** Lays a district's rooms end to end, and fits its scenery to them. The game and the editor both use it. */
export class BrawlStreetLayout {
  /** Scenery is painted this far past the screen, for the camera's shake. */
  static readonly MARGIN: float = 32.0;
  /** In front of the scenery's street, and behind its vignette. */
  private static readonly BACKDROP_Z: int = -60;
  private static readonly BACKDROP_NAME: string = 'RoomBackdrop';
  /** A layer's scroll rate in its own scene. */
  private static readonly PAINTED_RATE_META: string = 'painted_rate';
  /** The engine's typings lack this property of a layer. */
  private static readonly REPEAT_SIZE: string = 'repeat_size';

  /** The scenery's `Street/Room1`, `Street/Room2` and so on. Each covers a room of the usual width. */
  pictures: Sprite2D[] = [];
  /** Whether the rooms go on past the painted street, which then starts again. */
  is_repeating: boolean = false;
  private length: float = 0.0;

  static arrange(district: Node): BrawlStreetLayout {
    const layout = new BrawlStreetLayout();
    layout.place_rooms(district);
    layout.fit_scenery(district);
    return layout;
  }

  /** Those of the scenery. A layer of the district's own scene is its maker's, and would be saved as it is changed. */
  static layers_of(district: Node): Parallax2D[] {
    const layers: Parallax2D[] = [];
    for (const layer of district.find_children('*', 'Parallax2D', true, false)) {
      if (layer.owner !== district && !district.is_editable_instance(layer.owner!)) layers.push(layer as Parallax2D);
    }
    return layers;
  }

  private place_rooms(district: Node): void {
    const rooms = BrawlRoomNode.all_in(district);
    for (const room of rooms) {
      room.position = Vector2(this.length, 0.0);
      this.length += room.width;
      BrawlStreetLayout.hang_backdrop(room, room === rooms[0], room === rooms.back());
    }
  }

  private fit_scenery(district: Node): void {
    const layers = BrawlStreetLayout.layers_of(district);
    const street = layers.find((layer) => str(layer.name) === 'Street');
    while (street !== undefined && street.has_node(`Room${this.pictures.length + 1}`)) {
      this.pictures.push(street.get_node(`Room${this.pictures.length + 1}`) as Sprite2D);
    }
    const painted: float = this.pictures.length * Format.USUAL_WIDTH;
    this.is_repeating = painted > 0.0 && this.length > painted;
    for (const layer of layers) this.fit_layer(layer, painted);
    if (!this.is_repeating) return;
    // The last picture's margin would cover the start of the repeat.
    const last = this.pictures.back();
    const region = last.region_rect;
    last.region_rect = Rect2(region.position, Vector2((painted - last.position.x) / last.scale.x, region.size.y));
  }

  /** On a longer street, the near layers repeat, and the far ones scroll more slowly so that they last. */
  private fit_layer(layer: Parallax2D, painted: float): void {
    if (!layer.has_meta(BrawlStreetLayout.PAINTED_RATE_META)) {
      if (!this.is_repeating || layer.get(BrawlStreetLayout.REPEAT_SIZE) !== Vector2.ZERO) return;
      layer.set_meta(BrawlStreetLayout.PAINTED_RATE_META, layer.scroll_scale.x);
    }
    const rate: float = layer.get_meta(BrawlStreetLayout.PAINTED_RATE_META) as float;
    const screen = ScreenMetrics.PICTURE.x;
    if (rate >= 1.0) {
      layer.set(BrawlStreetLayout.REPEAT_SIZE, Vector2(this.is_repeating ? painted * rate : 0.0, 0.0));
      layer.repeat_times = 3;
    } else {
      const share: float = this.is_repeating ? (painted - screen) / (this.length - screen) : 1.0;
      layer.scroll_scale = Vector2(rate * share, layer.scroll_scale.y);
    }
  }

  private static hang_backdrop(room: BrawlRoomNode, is_first: boolean, is_last: boolean): void {
    const old = room.get_node_or_null(BrawlStreetLayout.BACKDROP_NAME);
    const is_picture = room.backdrop !== '' && ResourceLoader.exists(room.backdrop, 'Texture2D');
    // Loaded first, so that the editor keeps a picture that has not changed.
    const picture: Texture2D | null = is_picture ? load<Texture2D>(room.backdrop) : null;
    if (old !== null) old.free();
    if (picture === null) return;
    const margin = BrawlStreetLayout.MARGIN;
    const zoom = (ScreenMetrics.PICTURE.y + 2.0 * margin) / picture.get_height();
    const left: float = is_first ? -margin : 0.0;
    const right: float = room.width + (is_last ? margin : 0.0);
    const sprite = new Sprite2D();
    sprite.name = BrawlStreetLayout.BACKDROP_NAME;
    sprite.texture = picture;
    sprite.texture_repeat = CanvasItem.TEXTURE_REPEAT_MIRROR;
    sprite.centered = false;
    sprite.region_enabled = true;
    sprite.region_rect = Rect2(left / zoom, 0.0, (right - left) / zoom, picture.get_height());
    sprite.position = Vector2(left, -margin);
    sprite.scale = Vector2(zoom, zoom);
    sprite.z_index = BrawlStreetLayout.BACKDROP_Z;
    room.add_child(sprite, false, Node.INTERNAL_MODE_FRONT);
  }
}
