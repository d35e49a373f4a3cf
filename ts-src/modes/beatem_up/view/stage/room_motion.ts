import * as BrawlCatalog from '../../content/catalog';
import { BrawlCamera } from '../../rules/street/camera';
import { BrawlRoomPictures } from './room_pictures';

/** Runs the scenery's emitters and animations in the group `room_1` only while the picture `Room1` shows, and so on. */
export class BrawlRoomMotion {
  /** Each picture's nodes. */
  private rooms: Node[][] = [];
  /** The first and the last picture on screen, from 0. */
  private in_sight: Vector2i = Vector2i(-1, -1);

  use(district: Node, picture_count: int): void {
    const nodes = district.find_children('*', '', true, false);
    this.rooms = range(picture_count).map((room): Node[] =>
      nodes.filter((node) => node.is_in_group(`room_${room + 1}`)),
    );
    this.in_sight = Vector2i(-1, -1);
  }

  follow(camera: BrawlCamera): void {
    const left = camera.x / BrawlRoomPictures.WIDTH_PX;
    const in_sight = Vector2i(
      Math.floor(left),
      Math.ceil(left + BrawlCatalog.SCREEN_WIDTH_PX / BrawlRoomPictures.WIDTH_PX) - 1,
    );
    if (in_sight === this.in_sight || this.rooms.length === 0) return;
    this.in_sight = in_sight;
    // A street that is longer than its pictures repeats them.
    const shown = range(Math.max(0, in_sight.x), in_sight.y + 1).flatMap(
      (index) => this.rooms[index % this.rooms.length],
    );
    for (const node of this.rooms.flat()) {
      // A hidden emitter does not move its particles.
      node.set(node instanceof AnimationPlayer ? 'active' : 'visible', shown.includes(node));
    }
  }
}
