import { ModeManifest } from '../../core/launch/mode_manifest';
import { JsonFile } from '../../shell/files/json_file';
import { Manifests } from '../../shell/files/manifests';
import { LanProfile } from '../../shell/lan/profile';
import { TestSuite } from '../support/suite';

/** Manifests, levels and `lan.json`, as people and their editors save them. */
export class _SavedByHand extends TestSuite {
  private static readonly MANIFEST: string = '{"ID": "cafe",\r\n"name": " Café 兎 ", "status": "Concept"}\r\n';
  private static readonly PROFILE: string = '{"Name": "Zoé",\r\n"address": " 10.0.0.2 ", "token": 77.0}';

  private folder: DirAccess | null = null;

  before_each(): void {
    this.folder = DirAccess.create_temp('hoppy files');
  }

  test_a_manifest_reads_the_same_in_each_encoding(): void {
    for (const bytes of this.encodings_of(_SavedByHand.MANIFEST)) {
      const manifest = new ModeManifest(new JsonFile(this.save('cafe.json', bytes)).value);
      this.equal([manifest.problem, manifest.id, manifest.title], ['', 'cafe', 'Café 兎'], 'the manifest');
    }
  }

  test_a_file_that_is_not_text_is_refused_with_its_line(): void {
    const windows_1252 = '{\n"title": "Caf_"}'.to_utf8_buffer();
    windows_1252.set(windows_1252.size() - 3, 0xe9);
    const zero_filled = '{\n}'.to_utf8_buffer();
    zero_filled.append(0);
    for (const bytes of [windows_1252, zero_filled]) {
      const problem = new JsonFile(this.save('cafe.json', bytes)).problem;
      this.equal(problem, 'line 2 is not UTF-8 or UTF-16 text; save the file as UTF-8', 'the cause');
    }
  }

  test_a_replacement_character_that_a_file_really_holds_is_kept(): void {
    const path = this.save('cafe.json', `"${char(0xfffd)}"`.to_utf8_buffer());
    this.equal(new JsonFile(path).value.text, char(0xfffd), 'the text');
  }

  test_the_lan_profile_reads_the_same_in_each_encoding(): void {
    for (const bytes of this.encodings_of(_SavedByHand.PROFILE)) {
      this.save('lan.json', bytes);
      const profile = new LanProfile(this.path_of('lan.json'));
      this.equal([profile.player_name, profile.address, str(profile.token)], ['Zoé', '10.0.0.2', '77'], 'the profile');
    }
  }

  test_a_lan_profile_that_cannot_be_read_is_kept_when_a_new_one_is_stored(): void {
    const typed = _SavedByHand.PROFILE.trim_suffix('}');
    this.save('lan.json', typed.to_utf8_buffer());
    const profile = new LanProfile(this.path_of('lan.json'));
    profile.player_name = 'Max';
    profile.store();
    const copies = DirAccess.get_files_at(this.path_of(''));
    if (!this.equal(copies.size(), 2, 'the number of files')) return;
    this.equal(FileAccess.get_file_as_string(this.path_of(copies.get(1))), typed, 'the copy');
    this.equal(new LanProfile(this.path_of('lan.json')).player_name, 'Max', 'the new name');
  }

  test_the_hidden_twin_that_macos_leaves_is_no_level(): void {
    for (const file_name of ['._a.tscn', 'a.tscn']) this.save(file_name, '[gd_scene format=3]'.to_utf8_buffer());
    const folder = this.folder!.get_current_dir();
    this.equal(Manifests.files_in(folder), ['a.tscn'], 'the levels');
  }

  /** UTF-8 without and with a byte order mark, and UTF-16 in both byte orders. */
  private encodings_of(text: string): PackedByteArray[] {
    const marked = char(0xfeff) + text;
    const big_endian = marked.to_utf16_buffer();
    big_endian.bswap16();
    return [text.to_utf8_buffer(), marked.to_utf8_buffer(), marked.to_utf16_buffer(), big_endian];
  }

  private path_of(file_name: string): string {
    return this.folder!.get_current_dir().path_join(file_name);
  }

  private save(file_name: string, bytes: PackedByteArray): string {
    const file = FileAccess.open(this.path_of(file_name), FileAccess.WRITE)!;
    file.store_buffer(bytes);
    file.close();
    return this.path_of(file_name);
  }
}
