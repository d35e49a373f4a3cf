import * as Format from '../../content/districts/format';
import { BrawlWorld } from '../../rules/world';

/** Releases the pictures of the street that cannot be seen again. */
export class BrawlRoomPictures {
  /** How much of the rules' street each picture covers. */
  static readonly WIDTH_PX: float = Format.USUAL_WIDTH / Format.ZOOM;
  /** The camera eases toward a room's wall, and never quite reaches it. */
  private static readonly ARRIVED_PX: float = 0.5;

  private sprites: Sprite2D[] = [];
  /** The sprites that still have their pictures, from `first` to before `end`. */
  private first: int = 0;
  private end: int = 0;

  use(sprites: Sprite2D[]): void {
    this.sprites = sprites;
    this.first = 0;
    this.end = sprites.length;
  }

  /** Whether a sprite that can be seen has lost its picture, as after a retry. */
  lacks_any(world: BrawlWorld): boolean {
    return BrawlRoomPictures.first_in_sight(world) < this.first || this.end_in_sight(world) > this.end;
  }

  release_passed(world: BrawlWorld): void {
    if (this.first + 1 >= this.end || world.encounter.left() < (this.first + 1) * BrawlRoomPictures.WIDTH_PX) return;
    for (; this.first < BrawlRoomPictures.first_in_sight(world); this.first++) {
      this.release(this.first, this.first + 1);
    }
  }

  /** For a variant that stays in one room. */
  release_unreached(world: BrawlWorld): void {
    for (; this.end > this.end_in_sight(world); this.end--) this.release(this.end - 1, this.end - 2);
  }

  private static first_in_sight(world: BrawlWorld): int {
    const left_x = Math.min(world.camera.x + BrawlRoomPictures.ARRIVED_PX, world.encounter.left());
    return Math.max(0, Math.floor(left_x / BrawlRoomPictures.WIDTH_PX));
  }

  private end_in_sight(world: BrawlWorld): int {
    if (!world.variant.mixes_districts()) return this.sprites.length;
    return Math.min(Math.ceil(world.encounter.right() / BrawlRoomPictures.WIDTH_PX), this.sprites.length);
  }

  /** A shaking camera looks past the wall, so the neighbour now shows the margin that its region cut off on that side. */
  private release(index: int, neighbour: int): void {
    const [released, kept] = [this.sprites[index], this.sprites[neighbour]];
    if (kept.texture === null) return;
    released.texture = null;
    const region = kept.region_rect;
    if (neighbour < index) {
      kept.region_rect = region.grow_side(Side.SIDE_RIGHT, kept.texture.get_width() - region.end.x);
    } else {
      kept.region_rect = region.grow_side(Side.SIDE_LEFT, region.position.x);
      kept.offset = gd.ops.sub(kept.offset, Vector2(region.position.x, 0.0));
    }
  }
}
