/** A real launch for `tests/launch.slow.test.ts`. It names no class of the game, since that would compile it. */
export class _LaunchProbe extends SceneTree {
  private static readonly SETTLE_SECONDS: float = 20.0;

  async _initialize(): Promise<void> {
    // Connected first, so it is heard before anything that waits for the hub.
    this.scene_changed.connect(this.print_loaded_files);
    const main = load<PackedScene>(ProjectSettings.get_setting('application/run/main_scene') as string).instantiate();
    this.root.add_child(main);
    this.current_scene = main;
    await this.scene_changed;
    const deadline_ms = Time.get_ticks_msec() + _LaunchProbe.SETTLE_SECONDS * 1000.0;
    while (!this.is_notice_shown() && Time.get_ticks_msec() < deadline_ms) await this.process_frame;
    print(`notice over ${this.current_scene!.name}: ${this.is_notice_shown()}`);
    this.root.propagate_notification(Node.NOTIFICATION_WM_CLOSE_REQUEST);
  }

  private print_loaded_files(): void {
    this.print_loaded_in('res://');
    const font = (this.current_scene!.get_node('%GameTitle') as Label).get_theme_font('font') as FontVariation;
    const face = font.base_font as FontFile;
    print(`title glyphs ${face.get_glyph_list(0, Vector2i(face.msdf_size, 0)).size()}`);
    print(`title textures ${face.get_texture_count(0, Vector2i(face.msdf_size, 0))}`);
  }

  private print_loaded_in(folder: string): void {
    for (const entry of ResourceLoader.list_directory(folder)) {
      const path = folder.path_join(entry);
      if (entry.endsWith('/')) this.print_loaded_in(path);
      else if (ResourceLoader.has_cached(path)) print(`loaded ${path.trim_prefix('res://')}`);
    }
  }

  private is_notice_shown(): boolean {
    const board = this.root.find_child('NoticeBoard', true, false) as CanvasLayer;
    return board.visible;
  }
}
