import { CandyLanGame } from '../../../modes/candy_survival/lan_game';
import { CandyLobby } from '../../../modes/candy_survival/lobby';
import { CandyParty } from '../../../modes/candy_survival/party';
import { SaveKeeper } from '../../../shell/app/save_keeper';
import { NoticeBoard } from '../../../shell/menus/notice_board';

/** Runs the arcade as its main scene does, and prints each change in what a player would see, as `what: words`. */
export class _ScreenReporter extends SceneTree {
  private static readonly HEADLESS_FPS: int = 60;

  private timeout_scale: int = Math.max(OS.get_environment('HOPPY_LAN_TIMEOUT_SCALE').to_int(), 1);
  private seen: Record<string, string> = {};

  _initialize(): void {
    Engine.max_fps = _ScreenReporter.HEADLESS_FPS;
    this.change_scene_to_file(ProjectSettings.get_setting('application/run/main_scene') as string);
    this.process_frame.connect(this.report_screen);
  }

  private report_screen(): void {
    if (CandyParty.current !== null) CandyParty.current.peer.timeout_scale = this.timeout_scale;
    const scene = this.current_scene;
    if (scene === null) return;
    this.report('scene', scene.scene_file_path.get_file());
    for (const child of this.root.get_children()) {
      if (child instanceof SaveKeeper) this.read_board(child.board);
    }
    if (scene instanceof CandyLobby) this.report('page', scene.room_page.visible ? 'room' : 'door');
    if (!(scene instanceof CandyLanGame)) return;
    this.read_board(scene.notices);
    this.report('seat', str(scene.roster.local_seats[0]));
    this.report('playing', str(scene.world.is_playing()));
  }

  private read_board(board: NoticeBoard): void {
    if (board.visible) this.report('notice', board.label.text);
  }

  private report(what: string, words: string): void {
    if (what in this.seen && this.seen[what] === words) return;
    this.seen[what] = words;
    print(`${what}: ${words}`);
  }
}
