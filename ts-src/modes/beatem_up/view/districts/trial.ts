import { ModeManifest } from '../../../../core/launch/mode_manifest';
import { Manifests } from '../../../../shell/files/manifests';
import { RefusalScreen } from '../../../../shell/menus/refusal_screen';
import { Navigator } from '../../../../shell/navigator';
import { BrawlRoomNode } from './room_node';

/** Plays a district from one of its rooms, for a maker who tries it from the editor. */
export class BrawlTrial {
  /** The editor's plug-in adds this to the arguments of a scene that it runs, with the selected node's path. */
  static readonly SELECTION_ARGUMENT: string = '--selected=';
  // NO_TRANSLATE
  static readonly NOT_LISTED: string =
    'No campaign has this district. Add its title and scene to build.districts, in a file of manifests/.';

  /** The manifest that lists a district's scene. */
  static manifest_of(district: Node): ModeManifest | null {
    const manifests = Manifests.load_routes().manifests;
    return manifests.find((manifest) => manifest.stage_scenes.includes(district.scene_file_path)) ?? null;
  }

  /** The index of the room that is or holds a node, or -1. */
  static room_index_of(district: Node, node: Node | null): int {
    if (node === null) return -1;
    return BrawlRoomNode.all_in(district).findIndex((room) => room === node || room.is_ancestor_of(node));
  }

  /** With no room, it is the district's run-in. */
  static start_at(manifest: ModeManifest, district: Node, room_index: int): string {
    const stage = manifest.stage_scenes.indexOf(district.scene_file_path) + 1;
    return room_index < 0 ? `${stage}` : `${stage}-${room_index + 1}`;
  }

  static start(district: Node, args: PackedStringArray): void {
    const manifest = BrawlTrial.manifest_of(district);
    if (manifest === null) {
      RefusalScreen.open_over(district, '', [BrawlTrial.NOT_LISTED]);
      return;
    }
    const room_index = BrawlTrial.room_index_of(district, BrawlTrial.selected_in(district, args));
    Navigator.next_options.is_trial = true;
    Navigator.next_options.setup.start = BrawlTrial.start_at(manifest, district, room_index);
    Navigator.play(manifest.id);
  }

  private static selected_in(district: Node, args: PackedStringArray): Node | null {
    for (const argument of args) {
      if (!argument.startsWith(BrawlTrial.SELECTION_ARGUMENT)) continue;
      return district.get_node_or_null(argument.trim_prefix(BrawlTrial.SELECTION_ARGUMENT).uri_decode());
    }
    return null;
  }
}
