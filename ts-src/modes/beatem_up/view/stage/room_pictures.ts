import * as BrawlCatalog from '../../content/catalog';
import { BrawlWorld } from '../../rules/world';

/** Releases the pictures of the rooms that cannot be seen again: a district's `Street/Room1`, `Street/Room2` and so on. */
export class BrawlRoomPictures {
  /** The camera eases toward a room's wall, and never quite reaches it. */
  private static readonly ARRIVED_PX: float = 0.5;

  /** Null for a room with no such sprite. */
  private sprites: (Sprite2D | null)[] = [];
  /** The rooms that still have their pictures, from `first` to before `end`. */
  private first: int = 0;
  private end: int = 0;

  use(district: Node, room_count: int): void {
    this.sprites.length = 0;
    for (const room of range(room_count)) {
      this.sprites.push(district.get_node_or_null(`Street/Room${room + 1}`) as Sprite2D | null);
    }
    this.first = 0;
    this.end = room_count;
  }

  /** Whether a room that can be seen has lost its picture, as after a retry. */
  lacks_any(world: BrawlWorld): boolean {
    return BrawlRoomPictures.first_in_sight(world) < this.first || this.end_in_sight(world) > this.end;
  }

  release_passed(world: BrawlWorld): void {
    if (world.encounter.room_index === this.first) return;
    for (; this.first < BrawlRoomPictures.first_in_sight(world); this.first++) {
      this.release(this.first, this.first + 1);
    }
  }

  /** For a variant that stays in one room. */
  release_unreached(world: BrawlWorld): void {
    for (; this.end > this.end_in_sight(world); this.end--) this.release(this.end - 1, this.end - 2);
  }

  private static first_in_sight(world: BrawlWorld): int {
    const at_left_edge = Math.floor((world.camera.x + BrawlRoomPictures.ARRIVED_PX) / BrawlCatalog.ROOM_WIDTH_PX);
    return clampi(at_left_edge, 0, world.encounter.room_index);
  }

  private end_in_sight(world: BrawlWorld): int {
    return world.variant.mixes_districts() ? world.encounter.room_index + 1 : this.sprites.length;
  }

  /** A shaking camera looks past the wall, so the neighbour now shows the margin that its region cut off on that side. */
  private release(room: int, neighbour: int): void {
    const [released, kept] = [this.sprites[room], this.sprites[neighbour]];
    if (released === null || kept === null || kept.texture === null) return;
    released.texture = null;
    const region = kept.region_rect;
    if (neighbour < room) {
      kept.region_rect = region.grow_side(Side.SIDE_RIGHT, kept.texture.get_width() - region.end.x);
    } else {
      kept.region_rect = region.grow_side(Side.SIDE_LEFT, region.position.x);
      kept.offset = gd.ops.sub(kept.offset, Vector2(region.position.x, 0.0));
    }
  }
}
