import * as Format from '../../modes/beatem_up/content/districts/format';
import { BrawlDistrictNode } from '../../modes/beatem_up/view/districts/district_node';
import { BrawlHazardNode } from '../../modes/beatem_up/view/districts/hazard_node';
import { BrawlPartNode } from '../../modes/beatem_up/view/districts/part_node';
import { BrawlPickupNode } from '../../modes/beatem_up/view/districts/pickup_node';
import { BrawlPropNode } from '../../modes/beatem_up/view/districts/prop_node';
import { BrawlRoomNode } from '../../modes/beatem_up/view/districts/room_node';
import { BrawlSpawnNode } from '../../modes/beatem_up/view/districts/spawn_node';
import { BrawlTrial } from '../../modes/beatem_up/view/districts/trial';
import { BrawlWaveNode } from '../../modes/beatem_up/view/districts/wave_node';
import { SelectedRoom } from '../selected_room';

/** The buttons over the 2D view that add a part where it belongs, ready to play. */
@tool
export class DistrictToolbar extends HBoxContainer {
  /** New things stand this far apart, so that one does not hide another. */
  private static readonly SPACING: float = 180.0;

  district: BrawlDistrictNode | null = null;

  /** After the selected room, or at the end. */
  add_room(): void {
    const district = this.district!;
    const rooms = BrawlRoomNode.all_in(district);
    const selected = BrawlTrial.room_index_of(district, SelectedRoom.selected_node());
    const room = new BrawlRoomNode();
    room.title = `Room ${rooms.length + 1}`;
    this.insert(district, room, `Room${rooms.length + 1}`, selected < 0 ? null : rooms[selected]);
  }

  /** With one enemy, since a wave needs one. */
  add_wave(): void {
    const selected = SelectedRoom.find();
    if (selected === null) return;
    const waves = BrawlWaveNode.all_in(selected.room);
    const wave = new BrawlWaveNode();
    const spawn = DistrictToolbar.make_spawn(null);
    spawn.name = 'Spawn';
    wave.add_child(spawn);
    this.insert(selected.room, wave, `Wave${waves.length + 1}`, waves.at(-1) ?? null);
  }

  /** To the selected wave, or else the room's last. */
  add_enemy(): void {
    const selected = SelectedRoom.find();
    if (selected === null) return;
    const node = SelectedRoom.selected_node();
    const waves = BrawlWaveNode.all_in(selected.room);
    const wave = waves.find((each) => each === node || (node !== null && each.is_ancestor_of(node))) ?? waves.at(-1);
    if (wave === undefined) this.add_wave();
    else this.insert(wave, DistrictToolbar.make_spawn(BrawlSpawnNode.all_in(wave).at(-1) ?? null), 'Spawn', null);
  }

  add_prop(): void {
    this.add_to_room(new BrawlPropNode(), 'Prop', 'prop');
  }

  add_pickup(): void {
    this.add_to_room(new BrawlPickupNode(), 'Pickup', 'item');
  }

  add_hazard(): void {
    this.add_to_room(new BrawlHazardNode(), 'Hazard', 'hazard');
  }

  private static first_choice(property: string): string {
    return BrawlPartNode.choices[property]?.at(0) ?? '';
  }

  private static make_spawn(like: BrawlSpawnNode | null): BrawlSpawnNode {
    const spawn = new BrawlSpawnNode();
    spawn.enemy = like === null ? DistrictToolbar.first_choice('enemy') : like.enemy;
    return spawn;
  }

  private add_to_room(part: BrawlPartNode, part_name: string, property: string): void {
    const selected = SelectedRoom.find();
    if (selected === null) {
      part.free();
      return;
    }
    const room = selected.room;
    const placed = room.get_children().filter((child) => child instanceof BrawlPartNode && child.has_place());
    const x = fposmod(0.5 * room.width + placed.length * DistrictToolbar.SPACING, room.width);
    part.position = Vector2(x, 0.5 * (Format.BAND_TOP + Format.BAND_BOTTOM));
    part.set(property, DistrictToolbar.first_choice(property));
    this.insert(room, part, part_name, null);
  }

  /** As one action that can be undone. With no `after`, the part goes last. */
  private insert(parent: Node, part: BrawlPartNode, part_name: string, after: Node | null): void {
    const history = EditorInterface.get_editor_undo_redo()!;
    part.name = part_name;
    history.create_action(`Add ${part_name}`, UndoRedo.MERGE_DISABLE, this.district!);
    history.add_do_method(parent, 'add_child', part, true);
    if (after !== null) history.add_do_method(parent, 'move_child', part, after.get_index() + 1);
    for (const node of [part, ...part.get_children()]) history.add_do_method(node, 'set_owner', this.district);
    history.add_do_reference(part);
    history.add_undo_method(parent, 'remove_child', part);
    history.commit_action();
    EditorInterface.get_selection()!.clear();
    EditorInterface.get_selection()!.add_node(part);
  }
}
