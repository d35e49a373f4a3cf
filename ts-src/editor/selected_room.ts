import { ModeManifest } from '../core/launch/mode_manifest';
import { RunSetup } from '../core/run_setup';
import { BrawlCampaign } from '../modes/beatem_up/content/campaign';
import { BrawlCampaigns } from '../modes/beatem_up/content/campaigns';
import { BrawlDistrictNode } from '../modes/beatem_up/view/districts/district_node';
import { BrawlRoomNode } from '../modes/beatem_up/view/districts/room_node';
import { BrawlTrial } from '../modes/beatem_up/view/districts/trial';
import { EngineScenes } from '../shell/files/engine_scenes';

/** The room of the open district that is selected or holds the selection, or else its first. */
export class SelectedRoom {
  /** Null when no district is open, or it has no room. */
  static find(): SelectedRoom | null {
    const district = EditorInterface.get_edited_scene_root();
    if (!(district instanceof BrawlDistrictNode)) return null;
    const rooms = BrawlRoomNode.all_in(district);
    const index = Math.max(0, BrawlTrial.room_index_of(district, SelectedRoom.selected_node()));
    return rooms.length === 0 ? null : new SelectedRoom(district, rooms[index], index);
  }

  static selected_node(): Node | null {
    const nodes = EditorInterface.get_selection()!.get_selected_nodes();
    return nodes.length === 0 ? null : nodes[0];
  }

  constructor(
    readonly district: BrawlDistrictNode,
    readonly room: BrawlRoomNode,
    readonly index: int,
  ) {}

  /** With this district as it stands in the editor, saved or not. It can be played if it has no `problems`. */
  read_campaign(): BrawlCampaign {
    const manifest = BrawlTrial.manifest_of(this.district);
    if (manifest === null) {
      const blank = BrawlCampaigns.blanks()[0];
      blank.problems.push(BrawlTrial.NOT_LISTED);
      return blank;
    }
    (manifest.scenes as EngineScenes).open_scene = this.district;
    return BrawlCampaigns.read(manifest);
  }

  /** A run that starts in this room. Call it only if the campaign has no `problems`. */
  make_setup(): RunSetup {
    const manifest: ModeManifest = BrawlTrial.manifest_of(this.district)!;
    const setup = new RunSetup();
    setup.mode = manifest.id;
    setup.start = BrawlTrial.start_at(manifest, this.district, this.index);
    return setup;
  }
}
