/** The calls whose answer depends on the device or the installation. The rest of the shell makes them through `current`. */
export class Platform {
  static current: Platform = new Platform();

  /** A phone or a tablet. */
  is_phone(): boolean {
    return OS.has_feature('mobile');
  }

  /** The part of the window that no cut-out covers, in the window's own pixels; empty when nothing covers it. */
  safe_area(): Rect2 {
    // A desktop reports its work area here, which says nothing about a window.
    return this.is_phone() ? Rect2(DisplayServer.get_display_safe_area()) : Rect2();
  }

  dpi(): int {
    return DisplayServer.screen_get_dpi();
  }

  window_mode(): int {
    return DisplayServer.window_get_mode();
  }

  set_window_mode(mode: int): void {
    DisplayServer.window_set_mode(mode);
  }

  vibrate(milliseconds: int, strength: float): void {
    Input.vibrate_handheld(milliseconds, strength);
  }

  manifests_folder(): string {
    return 'res://manifests';
  }

  end_process(exit_code: int): void {
    (Engine.get_main_loop() as SceneTree).quit(exit_code);
  }
}
