import { Platform } from '../../shell/platform';
import { TestChecks } from './checks';
import { TestDevices } from './devices';

/** The helpers that drive a case: opening scenes, waiting, input and screenshots. */
export class TestDriver extends TestChecks {
  private static readonly PREVIEWS_FOLDER: string = '../docs/previews';

  devices: TestDevices = new TestDevices();

  /** Puts a scene on the screen until the case ends. */
  open_scene(path: string): Node {
    const scene: Node = (load(path) as PackedScene).instantiate();
    this.root.add_child(scene);
    this.current_scene = scene;
    return scene;
  }

  /** Waits until `count` frames have been processed in full. */
  async frames(count: int = 1): Promise<void> {
    // `process_frame` is emitted before its frame is processed, so one more is needed.
    for (const _frame of range(count + 1)) await this.process_frame;
  }

  /** Waits until `count` physics ticks have run in full. */
  async ticks(count: int = 1): Promise<void> {
    const last_tick: int = Engine.get_physics_frames() + count;
    while (Engine.get_physics_frames() < last_tick) await this.process_frame;
    await this.process_frame;
  }

  async tap_key(code: Key): Promise<void> {
    this.devices.key(code, true);
    await this.ticks();
    this.devices.key(code, false);
    await this.ticks();
  }

  async tap_pad(button: JoyButton, device: int = 0): Promise<void> {
    this.devices.pad_button(button, true, device);
    await this.ticks();
    this.devices.pad_button(button, false, device);
    await this.ticks();
  }

  /** Fails the case if the suite shares an engine. An earlier suite would distort what is loaded or held in memory. */
  require_own_engine(): void {
    if (this.setting('suites', '') !== '') this.failures.push('it needs an engine of its own');
  }

  is_rendered(): boolean {
    return DisplayServer.get_name() !== 'headless';
  }

  /** Saves the screen, or an area of it, as `NAME.png` under `docs/previews` or `--previews=FOLDER`, when rendered. */
  async screenshot(name: string, area: Rect2i = Rect2i()): Promise<void> {
    if (!this.is_rendered()) return;
    await RenderingServer.frame_post_draw;
    const usual_folder: string = ProjectSettings.globalize_path('res://').path_join(TestDriver.PREVIEWS_FOLDER);
    const file: string = this.setting('previews', usual_folder).path_join(`${name}.png`).simplify_path();
    DirAccess.make_dir_recursive_absolute(file.get_base_dir());
    const screen: Image = this.root.get_texture()!.get_image()!;
    const outcome: int = (area.has_area() ? screen.get_region(area)! : screen).save_png(file);
    if (this.check(outcome === 0, `${file} can be written`)) print(`saved ${file}`);
  }

  /** When rendered, saves the screen once it has caught up with the ticks that were stepped. */
  async still(name: string): Promise<void> {
    if (!this.is_rendered()) return;
    await this.ticks(2);
    await this.screenshot(name);
  }

  /** For a case that keeps the render loop off: draws one frame, and saves it. */
  async draw_screenshot(name: string, area: Rect2i = Rect2i()): Promise<void> {
    await this.frames();
    RenderingServer.render_loop_enabled = true;
    await this.screenshot(name, area);
    RenderingServer.render_loop_enabled = false;
    print(`drew ${name} in ${this.draw_calls()} draw calls`);
  }

  /** The number of draw calls in the last frame drawn. */
  draw_calls(): int {
    return RenderingServer.get_rendering_info(RenderingServer.RENDERING_INFO_TOTAL_DRAW_CALLS_IN_FRAME);
  }

  /** The value of `--NAME=VALUE` after `--` on Godot's command line, or else of the variable `HOPPY_NAME`. */
  setting(name: string, fallback: string): string {
    const prefix: string = `--${name}=`;
    for (const argument of OS.get_cmdline_user_args()) {
      if (argument.startsWith(prefix)) return argument.trim_prefix(prefix);
    }
    const value: string = OS.get_environment(`HOPPY_${name.to_upper()}`);
    return value === '' ? fallback : value;
  }

  /** Frees every node, releases every control, and resets the pause and the time scale. */
  protected async reset_tree(): Promise<void> {
    for (const child of this.root.get_children()) child.queue_free();
    await this.frames();
    this.devices.release_all();
    this.paused = false;
    Engine.time_scale = 1.0;
    Platform.current = new Platform();
  }
}
