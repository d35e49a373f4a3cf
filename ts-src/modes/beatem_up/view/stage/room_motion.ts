import * as BrawlCatalog from '../../content/catalog';
import { BrawlCamera } from '../../rules/street/camera';

/** Runs a district's emitters and animations that are in the groups `room_1`, `room_2` and so on only while such a room shows. */
export class BrawlRoomMotion {
  /** Each room's nodes. */
  private rooms: Node[][] = [];
  /** The first and the last room on screen, from 0. */
  private in_sight: Vector2i = Vector2i(-1, -1);

  use(district: Node, room_count: int): void {
    const nodes = district.find_children('*', '', true, false);
    this.rooms = range(room_count).map((room): Node[] => nodes.filter((node) => node.is_in_group(`room_${room + 1}`)));
    this.in_sight = Vector2i(-1, -1);
  }

  follow(camera: BrawlCamera): void {
    const left = camera.x / BrawlCatalog.ROOM_WIDTH_PX;
    const in_sight = Vector2i(
      Math.floor(left),
      Math.ceil(left + BrawlCatalog.SCREEN_WIDTH_PX / BrawlCatalog.ROOM_WIDTH_PX) - 1,
    );
    if (in_sight === this.in_sight) return;
    this.in_sight = in_sight;
    const shown = this.rooms.slice(Math.max(0, in_sight.x), in_sight.y + 1).flat();
    for (const node of this.rooms.flat()) {
      // A hidden emitter does not move its particles.
      node.set(node instanceof AnimationPlayer ? 'active' : 'visible', shown.includes(node));
    }
  }
}
