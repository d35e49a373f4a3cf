import { Navigator } from './navigator';
import { Saves } from './saves/saves';
import { TouchAssist } from './touch/touch_assist';

/** Outlives every scene, and answers for the window: its close button and the fullscreen key. */
export class WindowKeeper extends Node {
  _ready(): void {
    this.process_mode = Node.PROCESS_MODE_ALWAYS;
    this.get_tree().auto_accept_quit = false;
    this.add_child(new TouchAssist());
  }

  _exit_tree(): void {
    // Godot's own `--quit-after` bypasses `Navigator.quit`. This node leaves last, so every sound has stopped by now.
    if (!this.is_queued_for_deletion()) OS.delay_msec(Navigator.MIXER_RELEASE_MS);
  }

  _notification(what: int): void {
    if (what === Node.NOTIFICATION_WM_CLOSE_REQUEST) Navigator.quit(0);
  }

  _input(event: InputEvent): void {
    if (!event.is_action_pressed('fullscreen')) return;
    Saves.settings.change('fullscreen', Saves.settings.is_on('fullscreen') ? 0 : 1);
    this.get_viewport().set_input_as_handled();
  }
}
