import { InputGlyphs } from '../input/input_glyphs';
import { Platform } from '../platform';
import { Saves } from '../saves/saves';

/** Outlives every scene in a browser, and makes its tab behave as the window does elsewhere. */
export class TabKeeper extends Node {
  private static readonly MASTER_BUS: int = 0;

  _ready(): void {
    const root = this.get_tree().root;
    root.focus_entered.connect(() => this.announce_focus(true));
    root.focus_exited.connect(() => this.announce_focus(false));
    Platform.current.hidden_changed.connect(this.on_hidden_changed);
    if (Platform.current.is_phone()) InputGlyphs.device = InputGlyphs.TOUCH;
    // A page may not open in fullscreen.
    Saves.settings.change('fullscreen', 0);
    if (Platform.current.keeps_saves() || Saves.folder === null) return;
    Saves.folder.notices.push(
      this.tr('This browser does not let the game save. Records and settings will be lost when the page closes.'),
    );
  }

  /** A hidden tab gets no frames, but its sound would play on. */
  private on_hidden_changed(is_hidden: boolean): void {
    AudioServer.set_bus_mute(TabKeeper.MASTER_BUS, is_hidden);
    this.announce_focus(!is_hidden);
  }

  /** The game pauses and saves on these notifications, which the engine does not send in a browser. */
  private announce_focus(has_focus: boolean): void {
    const what = has_focus ? Node.NOTIFICATION_APPLICATION_FOCUS_IN : Node.NOTIFICATION_APPLICATION_FOCUS_OUT;
    this.get_tree().root.propagate_notification(what);
  }
}
