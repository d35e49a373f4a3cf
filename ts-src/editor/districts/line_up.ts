import * as Format from '../../modes/beatem_up/content/districts/format';
import { BrawlDistrictNode } from '../../modes/beatem_up/view/districts/district_node';
import { BrawlHazardNode } from '../../modes/beatem_up/view/districts/hazard_node';
import { BrawlRoomNode } from '../../modes/beatem_up/view/districts/room_node';
import { BrawlSpawnNode } from '../../modes/beatem_up/view/districts/spawn_node';
import { BrawlStreetLayout } from '../../modes/beatem_up/view/districts/street_layout';
import { BrawlWaveNode } from '../../modes/beatem_up/view/districts/wave_node';
import { DistrictReview } from './review';

/** Positions the parts that have no place on the street. Below each room is a row for each wave, and one for its hazards. */
export class DistrictLineUp {
  static readonly TOP: float = 780.0;
  static readonly ROW_HEIGHT: float = 270.0;
  /** From the top of a row down to the feet of those in it. */
  private static readonly FEET: float = 250.0;
  private static readonly INSET: float = 150.0;
  private static readonly PITCH: float = 220.0;
  private static readonly HAZARD_PITCH: float = 420.0;

  /** Each spawn's `is_placed` after the last edit, by instance id. It tells a drag from a change in the Inspector. */
  private was_placed: Dictionary<int, boolean> = {};

  /** Where a wave's spawn waits. The slot after the last spawn's is the ally's. */
  static slot(room: BrawlRoomNode, wave: BrawlWaveNode, index: int): Vector2 {
    const row = BrawlWaveNode.all_in(room).indexOf(wave);
    return DistrictLineUp.in_row(room, row, index, BrawlSpawnNode.all_in(wave).length + 1, DistrictLineUp.PITCH);
  }

  arrange(district: BrawlDistrictNode): void {
    for (const part of DistrictReview.parts_of(district)) {
      const is_moved = part.has_place() || part instanceof BrawlSpawnNode;
      part.transform = Transform2D(0.0, is_moved ? part.position : Vector2.ZERO);
    }
    BrawlStreetLayout.arrange(district);
    for (const room of BrawlRoomNode.all_in(district)) {
      const waves = BrawlWaveNode.all_in(room);
      for (const wave of waves) {
        const spawns = BrawlSpawnNode.all_in(wave);
        for (const index of range(spawns.length)) this.settle(spawns[index], DistrictLineUp.slot(room, wave, index));
      }
      const hazards = BrawlHazardNode.all_in(room);
      for (const index of range(hazards.length)) {
        const at = DistrictLineUp.in_row(room, waves.length, index, hazards.length, DistrictLineUp.HAZARD_PITCH);
        hazards[index].position = gd.ops.add(at, Vector2(100.0, -80.0));
      }
    }
  }

  private static in_row(room: BrawlRoomNode, row: int, index: int, count: int, pitch: float): Vector2 {
    const fitted = Math.min(pitch, (room.width - 2.0 * DistrictLineUp.INSET) / Math.max(1, count - 1));
    const top = DistrictLineUp.TOP + row * DistrictLineUp.ROW_HEIGHT;
    return Vector2(DistrictLineUp.INSET + index * fitted, top + DistrictLineUp.FEET);
  }

  /** Makes a spawn's position and its `is_placed` agree. Whichever has just changed decides, so undoing either works. */
  private settle(spawn: BrawlSpawnNode, slot: Vector2): void {
    const id = spawn.get_instance_id();
    const is_switched = !this.was_placed.has(id) || this.was_placed[id] !== spawn.is_placed;
    const is_below = spawn.position.y > DistrictLineUp.TOP;
    if (!is_switched && spawn.is_placed === is_below) spawn.is_placed = !is_below;
    if (!spawn.is_placed) spawn.position = slot;
    else if (is_below) spawn.position = Vector2(slot.x, 0.5 * (Format.BAND_TOP + Format.BAND_BOTTOM));
    // Its position shows in the Inspector only while it is placed.
    if (this.was_placed.has(id) && this.was_placed[id] !== spawn.is_placed) spawn.notify_property_list_changed();
    this.was_placed.set(id, spawn.is_placed);
  }
}
