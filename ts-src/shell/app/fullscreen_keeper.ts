import { Platform } from '../platform';
import { Saves } from '../saves/saves';

/** Keeps the window and the fullscreen setting in step, whichever of them changes: a desktop can change the window. */
export class FullscreenKeeper extends Node {
  /** Nothing announces a change of the window's mode. */
  static readonly POLL_FRAMES: int = 15;

  /** The setting and the window as last seen. A window changes mode with a delay, so only changes are passed on. */
  private was_wanted: boolean = false;
  private was_fullscreen: boolean = false;

  _ready(): void {
    this.apply_setting();
  }

  _process(_delta: float): void {
    this.apply_setting();
    if (Engine.get_process_frames() % FullscreenKeeper.POLL_FRAMES === 0) this.read_window();
  }

  _input(event: InputEvent): void {
    if (!event.is_action_pressed('fullscreen')) return;
    this.get_viewport().set_input_as_handled();
    this.read_window();
    Saves.settings.change('fullscreen', Saves.settings.is_on('fullscreen') ? 0 : 1);
    this.apply_setting();
  }

  private apply_setting(): void {
    const is_wanted = Saves.settings.is_on('fullscreen');
    if (is_wanted === this.was_wanted) return;
    this.was_wanted = is_wanted;
    Platform.current.set_window_mode(
      is_wanted ? DisplayServer.WINDOW_MODE_FULLSCREEN : DisplayServer.WINDOW_MODE_WINDOWED,
    );
    this.read_window();
  }

  private read_window(): void {
    const mode = Platform.current.window_mode();
    const is_fullscreen =
      mode === DisplayServer.WINDOW_MODE_FULLSCREEN || mode === DisplayServer.WINDOW_MODE_EXCLUSIVE_FULLSCREEN;
    if (mode === DisplayServer.WINDOW_MODE_MINIMIZED || is_fullscreen === this.was_fullscreen) return;
    this.was_fullscreen = is_fullscreen;
    this.was_wanted = is_fullscreen;
    Saves.settings.change('fullscreen', is_fullscreen ? 1 : 0);
  }
}
