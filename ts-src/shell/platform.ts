/** The calls whose answer depends on the device or the installation. The rest of the shell makes them through `current`. */
export class Platform {
  static current: Platform = new Platform();

  /** Only a browser's tab says when it is hidden. */
  hidden_changed = gd.signal<[is_hidden: boolean]>();

  /** A page cannot quit, reach the local network or turn V-Sync off. */
  is_browser(): boolean {
    return false;
  }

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

  /** A phone's app is always fullscreen. */
  can_choose_fullscreen(): boolean {
    return !this.is_phone();
  }

  window_mode(): int {
    return DisplayServer.window_get_mode();
  }

  set_window_mode(mode: int): void {
    DisplayServer.window_set_mode(mode);
  }

  turn_screen(is_portrait: boolean): void {
    if (!DisplayServer.has_feature(DisplayServer.FEATURE_ORIENTATION)) return;
    const usual = ProjectSettings.get_setting('display/window/handheld/orientation') as int;
    DisplayServer.screen_set_orientation(is_portrait ? DisplayServer.SCREEN_SENSOR_PORTRAIT : usual);
  }

  can_rumble(): boolean {
    return true;
  }

  vibrate(milliseconds: int, strength: float): void {
    Input.vibrate_handheld(milliseconds, strength);
  }

  manifests_folder(): string {
    return 'res://manifests';
  }

  /** Whether `user://` outlasts this launch. */
  keeps_saves(): boolean {
    return OS.is_userfs_persistent();
  }

  /** The list of packs that games download. Only `npm run export:web` writes one. */
  packs_index(): string {
    return 'res://packs.json';
  }

  /** The address that the packs' paths start from. */
  site_url(): string {
    return '';
  }

  end_process(exit_code: int): void {
    (Engine.get_main_loop() as SceneTree).quit(exit_code);
  }
}
