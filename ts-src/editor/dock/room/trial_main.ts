import { BrawlRoomTrial } from '../../../modes/beatem_up/bot/room_trial';
import { BrawlDistrictNode } from '../../../modes/beatem_up/view/districts/district_node';
import { BrawlRoomNode } from '../../../modes/beatem_up/view/districts/room_node';
import { SelectedRoom } from '../../selected_room';

/**
 * Plays a room in an engine of its own, which has the newest scripts and never holds up the editor. It prints a line for
 * each run, or else the campaign's problems on stderr.
 */
export class DockTrialMain extends SceneTree {
  static readonly RUN_PREFIX: string = 'run ';

  _initialize(): void {
    const [copy_path, scene_path, room_index, bot_name, difficulty] = [...OS.get_cmdline_user_args()];
    const district = load<PackedScene>(copy_path).instantiate() as BrawlDistrictNode;
    district.scene_file_path = scene_path;
    const index = room_index.to_int();
    DockTrialMain.play(new SelectedRoom(district, BrawlRoomNode.all_in(district)[index], index), bot_name, difficulty);
    district.free();
  }

  /** Quits, even after a script error. */
  _process(_delta: float): boolean {
    return true;
  }

  private static play(room: SelectedRoom, bot_name: string, difficulty: string): void {
    const campaign = room.read_campaign();
    for (const problem of campaign.problems) printerr(problem);
    if (campaign.problems.length > 0) return;
    const setup = room.make_setup();
    setup.difficulty = difficulty;
    const trial = new BrawlRoomTrial(setup, campaign, bot_name);
    for (const run_seed of range(1, BrawlRoomTrial.RUNS + 1)) {
      print(DockTrialMain.RUN_PREFIX + Marshalls.variant_to_base64(trial.play(run_seed)));
    }
  }
}
