import { Bot } from '../../../core/bot';
import { LaunchOptions } from '../../../core/launch/launch_options';
import { InputGlyphs } from '../../../shell/input/input_glyphs';
import { PauseMenu } from '../../../shell/session/pause_menu';
import { PlaySession } from '../../../shell/session/play_session';
import { TestSuite } from '../../support/suite';
import { FrameLog } from './frame_log';

/** A session and a pause menu round a `FrameLog`, as a mode's scene would hold them. */
export class SessionSuite extends TestSuite {
  game: FrameLog = new FrameLog();
  private stage: Node | null = null;

  after_each(): void {
    InputGlyphs.seen_labels.clear();
    InputGlyphs.device = InputGlyphs.KEYBOARD;
  }

  start(options: LaunchOptions = new LaunchOptions()): void {
    const stage = new Node();
    const session = new PlaySession();
    const menu: PauseMenu = load<PackedScene>('res://scenes/shell/pause_menu.tscn').instantiate() as PauseMenu;
    menu.session = session;
    stage.add_child(session);
    stage.add_child(menu);
    this.root.add_child(stage);
    this.stage = stage;
    this.game = new FrameLog();
    const no_bots: Bot[] = [];
    options.setup.mode = 'code_city_brawl';
    session.begin(options, this.game, no_bots);
  }

  /** As when the player leaves for the menu. */
  stop(): void {
    this.stage!.free();
  }

  session(): PlaySession {
    return this.stage!.get_child(0) as PlaySession;
  }

  pause_menu(): PauseMenu {
    return this.stage!.get_child(1) as PauseMenu;
  }

  /** Steps the session, and gives the frames that reached the game. */
  play(count: int): int[] {
    const first = this.game.tick;
    for (const _tick of range(count)) this.session().step();
    return this.game.frames.slice(first);
  }

  /** Down and up again with no tick between. */
  flick(code: Key): void {
    this.devices.key(code, true);
    this.devices.key(code, false);
  }

  lose_focus(): void {
    this.root.propagate_notification(Node.NOTIFICATION_APPLICATION_FOCUS_OUT);
  }
}
