import { Bot } from '../../core/bot';
import { LaunchOptions } from '../../core/launch/launch_options';
import { ModeManifest } from '../../core/launch/mode_manifest';
import { Manifests } from '../files/manifests';
import { Hub } from '../hub/hub';
import { InputGlyphs } from '../input/input_glyphs';
import { Overlay } from '../menus/overlay';
import { Navigator } from '../navigator';
import { GamePacks } from '../packs/game_packs';
import { SaveKeeper } from './save_keeper';

/** Outlives every scene. When the hub is left idle, a bot plays each game in turn under this layer's sign. */
export class IdleDemo extends CanvasLayer {
  static readonly SCENE_PATH: string = 'res://scenes/shell/idle_demo.tscn';
  private static readonly IDLE_SECONDS: float = 30.0;
  private static readonly DEMO_SECONDS: float = 40.0;
  /** Smaller mouse movements count as accidental. */
  private static readonly DELIBERATE_MOTION_PX: float = 3.0;

  /** The demo waits until its notices have been shown. */
  keeper: SaveKeeper | null = null;

  @onready private game_title: Label = this.get_node('%GameTitle') as Label;
  private seconds: float = 0.0;
  private demos_shown: int = 0;
  private has_focus: boolean = true;
  private is_returning: boolean = false;
  /** Game arguments may be waiting for the player's first run. */
  private kept_options: LaunchOptions = new LaunchOptions();
  private kept_route: string = '';

  _ready(): void {
    this.get_tree().scene_changed.connect(this.on_scene_changed);
  }

  _notification(what: int): void {
    if (what === Node.NOTIFICATION_APPLICATION_FOCUS_IN) this.has_focus = true;
    if (what === Node.NOTIFICATION_APPLICATION_FOCUS_OUT) this.has_focus = false;
    if (what === Node.NOTIFICATION_APPLICATION_FOCUS_OUT || what === Node.NOTIFICATION_WM_GO_BACK_REQUEST)
      this.interrupt();
  }

  _input(event: InputEvent): void {
    if (this.visible) this.get_viewport().set_input_as_handled();
    if (IdleDemo.is_deliberate(event)) this.interrupt();
  }

  _process(delta: float): void {
    this.pass_time(delta);
  }

  pass_time(seconds: float): void {
    this.seconds = this.visible || this.is_hub_idle() ? this.seconds + seconds : 0.0;
    if (this.visible && this.seconds >= IdleDemo.DEMO_SECONDS) this.interrupt();
    else if (!this.visible && this.seconds >= IdleDemo.IDLE_SECONDS) this.start();
  }

  private static is_deliberate(event: InputEvent): boolean {
    if (event instanceof InputEventMouseMotion) return event.relative.length() > IdleDemo.DELIBERATE_MOTION_PX;
    return event instanceof InputEventJoypadMotion ? InputGlyphs.is_deliberate_pad_input(event) : event.is_pressed();
  }

  private is_hub_idle(): boolean {
    if (this.keeper !== null && this.keeper.has_notice()) return false;
    return this.has_focus && Overlay.current === null && this.get_tree().current_scene instanceof Hub;
  }

  private start(): void {
    this.seconds = 0.0;
    const routes = Manifests.load_routes();
    // The demo starts no download, so it plays only the games that have arrived.
    const games: ModeManifest[] = [];
    for (const manifest of routes.manifests) {
      if (manifest.is_playable() && GamePacks.missing_for(manifest.scene_path).length === 0) games.push(manifest);
    }
    if (games.length === 0) return;
    const game = games[this.demos_shown % games.length];
    this.demos_shown += 1;
    const options = new LaunchOptions();
    options.bot_name = Bot.NAMES[0];
    options.setup.run_seed = this.demos_shown;
    // The first start skips any story pages.
    if (game.starts.length > 0) options.setup.start = game.starts[0];
    game.fit(options.setup);
    this.kept_options = Navigator.next_options;
    this.kept_route = Navigator.last_route;
    Navigator.next_options = options;
    Navigator.play(game.id);
    this.game_title.text = game.title;
    this.visible = true;
  }

  private interrupt(): void {
    this.seconds = 0.0;
    if (!this.visible || this.is_returning) return;
    this.is_returning = true;
    this.return_to_hub();
  }

  /** The game's scene takes its options when it opens, so it must have opened before they are put back. */
  private async return_to_hub(): Promise<void> {
    const tree = this.get_tree();
    if (tree.current_scene === null || tree.current_scene instanceof Hub) await tree.scene_changed;
    Navigator.next_options = this.kept_options;
    Navigator.last_route = this.kept_route;
    Navigator.open_hub();
    await tree.scene_changed;
    this.visible = false;
    this.is_returning = false;
  }

  /** The last node hears input first, and none may reach the demo's pause menu. */
  private on_scene_changed(): void {
    this.get_parent()!.move_child(this, -1);
  }
}
