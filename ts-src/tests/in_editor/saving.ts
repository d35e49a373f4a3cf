import { Sheets } from '../../stagecraft/sheets';
import { EditorSuite } from '../editor_support/editor_suite';
import { TestFiles } from '../support/files';

const SHEET: string = 'res://Assets/code-city-brawl/effects.tres';
const THEME: string = 'res://scenes/shell/theme.tres';
const STAGE: string = 'res://scenes/beatem_up/stage.tscn';
const DISTRICT: string = 'res://scenes/beatem_up/districts/cli_ide.tscn';
const HUD: string = 'res://scenes/beatem_up/hud/hud.tscn';

/** What the editor writes when it saves. */
@tool
export class _Saving extends EditorSuite {
  private digests: Dictionary<string, string> = {};

  before_each(): void {
    this.changed_files();
  }

  async test_ctrl_s_writes_only_the_scene(): Promise<void> {
    await this.edit_scene(STAGE);
    await this.press_shortcut(Key.KEY_S);
    this.equal(this.changed_files(), [STAGE], 'the changed files');
  }

  async test_ctrl_s_with_no_scene_writes_nothing(): Promise<void> {
    const sheets = TestFiles.find('res://Assets/runner', ['tres']).map((path) => load<SpriteFrames>(path));
    for (const sheet of sheets) Sheets.clips_of(sheet);
    await this.reset_tree();
    await this.press_shortcut(Key.KEY_S);
    this.equal(this.changed_files(), [], 'the changed files');
  }

  async test_save_all_and_run_write_only_the_edited_scene(): Promise<void> {
    await this.edit_scene('res://scenes/platformer/platformer.tscn');
    const hud = await this.edit_scene(HUD);
    await this.edit_scene('res://scenes/runner/runner.tscn');
    await this.describe(HUD, 'Saved with all');
    EditorInterface.save_all_scenes();
    this.equal(this.changed_files(), [HUD], 'the files changed by Save All Scenes');
    await this.describe(hud.scene_file_path, 'Saved by running');
    EditorInterface.play_main_scene();
    EditorInterface.stop_playing_scene();
    this.equal(this.changed_files(), [HUD], 'the files changed by running');
  }

  async test_an_edited_resource_is_written(): Promise<void> {
    await this.edit_scene(STAGE);
    const sheet = load<SpriteFrames>(SHEET);
    Sheets.clips_of(sheet);
    sheet.get_frame_texture('trail', 0)!.set('filter_clip', true);
    load<Theme>(THEME).set('default_font_size', 31);
    await this.press_shortcut(Key.KEY_S);
    this.equal(this.changed_files(), [SHEET, THEME], 'the changed files');
    this.check(!FileAccess.get_file_as_string(SHEET).includes('Object('), 'the table of clips is not stored');
  }

  async test_a_sheet_that_is_baked_meanwhile_is_kept(): Promise<void> {
    const path = 'res://Assets/candy-survival/winners.tres';
    await this.edit_scene(STAGE);
    const sheet = load<SpriteFrames>(path);
    // A file's time counts whole seconds.
    await this.create_timer(1.1)!.timeout;
    const baked = `${FileAccess.get_file_as_string(path)}metadata/is_new = true\n`;
    FileAccess.open(path, FileAccess.WRITE)!.store_string(baked);
    await this.press_shortcut(Key.KEY_S);
    this.equal(FileAccess.get_file_as_string(path), baked, 'the file');
    this.check(sheet.has_meta('is_new'), 'the editor has the new sheet');
  }

  async test_a_script_that_is_built_meanwhile_is_kept(): Promise<void> {
    const path = 'res://core/dice.gd';
    const script = load<GDScript>(path);
    const old_text = script.source_code;
    EditorInterface.set_object_edited(script, true);
    await this.describe(DISTRICT, 'Saved after a build');
    await this.create_timer(1.1)!.timeout;
    const built = `${old_text}# Built again.\n`;
    FileAccess.open(path, FileAccess.WRITE)!.store_string(built);
    await this.press_shortcut(Key.KEY_S);
    this.equal([FileAccess.get_file_as_string(path), script.source_code], [built, built], 'the file and the script');
    this.equal(this.changed_files(), [DISTRICT], 'the changed scenes and resources');
    FileAccess.open(path, FileAccess.WRITE)!.store_string(old_text);
  }

  async test_each_scene_is_saved_alone_after_a_script_changes(): Promise<void> {
    EditorInterface.get_resource_filesystem()!.update_file('res://core/dice.gd');
    await this.finish_scan();
    RenderingServer.render_loop_enabled = false;
    for (const path of TestFiles.find('res://', ['tscn'])) {
      await this.edit_scene(path);
      EditorInterface.save_scene_as(path, false);
      const others = this.changed_files().filter((changed) => changed !== path);
      this.equal(others, [], `the files written with ${path}`);
      EditorInterface.close_scene();
    }
  }

  private async describe(path: string, description: string): Promise<void> {
    (await this.edit_scene(path)).editor_description = description;
    EditorInterface.mark_scene_as_unsaved();
  }

  /** Since the last call. */
  private changed_files(): string[] {
    const changed: string[] = [];
    for (const path of TestFiles.find('res://', ['tscn', 'tres', 'godot', 'gdshader'])) {
      const digest = FileAccess.get_md5(path);
      if (this.digests.get(path, '') !== digest) changed.push(path);
      this.digests.set(path, digest);
    }
    return changed;
  }
}
