import { MenuStick } from '../input/menu_stick';
import { PadFilter } from '../input/pad_filter';
import { PointerHider } from '../input/pointer_hider';
import { TouchAssist } from '../input/touch/touch_assist';
import { Navigator } from '../navigator';
import { FullscreenKeeper } from './fullscreen_keeper';
import { Language } from './language';

/** Outlives every scene. It handles the close button, and sets up what every screen shares: language and input. */
export class WindowKeeper extends Node {
  pointer: PointerHider = new PointerHider();
  /** Its children get each input event before any scene does, in reverse order. */
  private first_listeners: Node = new Node();

  _ready(): void {
    this.process_mode = Node.PROCESS_MODE_ALWAYS;
    this.get_tree().auto_accept_quit = false;
    Language.fall_back_if_untranslated();
    this.add_child(new TouchAssist());
    this.add_child(new FullscreenKeeper());
    this.first_listeners.process_mode = Node.PROCESS_MODE_ALWAYS;
    this.first_listeners.add_child(this.pointer);
    this.first_listeners.add_child(new PadFilter());
    this.first_listeners.add_child(new MenuStick());
    // Input goes through the tree backwards, and an internal child stays behind every scene that is added later.
    this.get_tree().root.add_child(this.first_listeners, false, Node.INTERNAL_MODE_BACK);
  }

  _exit_tree(): void {
    if (is_instance_valid(this.first_listeners)) this.first_listeners.queue_free();
    // Godot's own `--quit-after` bypasses `Navigator.quit`. This node leaves last, so every sound has stopped by now.
    if (!this.is_queued_for_deletion()) OS.delay_msec(Navigator.MIXER_RELEASE_MS);
  }

  _notification(what: int): void {
    if (what === Node.NOTIFICATION_WM_CLOSE_REQUEST) Navigator.quit(0);
  }
}
