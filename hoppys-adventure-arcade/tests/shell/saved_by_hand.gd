# Generated from ts-src/tests/shell/saved_by_hand.ts. Edit that file, not this one. [daf8f15f]

## Manifests, levels and `lan.json`, as people and their editors save them.
extends TestSuite

const MANIFEST: String = "{\"ID\": \"cafe\",\r\n\"name\": \" Café 兎 \", \"status\": \"Concept\"}\r\n"
const PROFILE: String = "{\"Name\": \"Zoé\",\r\n\"address\": \" 10.0.0.2 \", \"token\": 77.0}"

var folder: DirAccess = null

func before_each() -> void:
	folder = DirAccess.create_temp("hoppy files")

func test_a_manifest_reads_the_same_in_each_encoding() -> void:
	for bytes: PackedByteArray in self.encodings_of(MANIFEST):
		var manifest: ModeManifest = ModeManifest.new(JsonFile.new(self.save("cafe.json", bytes)).value)
		self.equal([manifest.problem, manifest.id, manifest.title], ["", "cafe", "Café 兎"], "the manifest")

func test_a_file_that_is_not_text_is_refused_with_its_line() -> void:
	var windows_1252: PackedByteArray = "{\n\"title\": \"Caf_\"}".to_utf8_buffer()
	windows_1252.set(windows_1252.size() - 3, 0xe9)
	var zero_filled: PackedByteArray = "{\n}".to_utf8_buffer()
	zero_filled.append(0)
	for bytes: PackedByteArray in [windows_1252, zero_filled]:
		var problem: String = JsonFile.new(self.save("cafe.json", bytes)).problem
		self.equal(problem, "line 2 is not UTF-8 or UTF-16 text; save the file as UTF-8", "the cause")

func test_a_replacement_character_that_a_file_really_holds_is_kept() -> void:
	var path: String = self.save("cafe.json", ("\"" + char(0xfffd) + "\"").to_utf8_buffer())
	self.equal(JsonFile.new(path).value.text, char(0xfffd), "the text")

func test_the_lan_profile_reads_the_same_in_each_encoding() -> void:
	for bytes: PackedByteArray in self.encodings_of(PROFILE):
		self.save("lan.json", bytes)
		var profile: LanProfile = LanProfile.new(self.path_of("lan.json"))
		self.equal([profile.player_name, profile.address, str(profile.token)], ["Zoé", "10.0.0.2", "77"], "the profile")

func test_a_lan_profile_that_cannot_be_read_is_kept_when_a_new_one_is_stored() -> void:
	var typed: String = PROFILE.trim_suffix("}")
	self.save("lan.json", typed.to_utf8_buffer())
	var profile: LanProfile = LanProfile.new(self.path_of("lan.json"))
	profile.player_name = "Max"
	profile.store()
	var copies: PackedStringArray = DirAccess.get_files_at(self.path_of(""))
	if not self.equal(copies.size(), 2, "the number of files"):
		return
	self.equal(FileAccess.get_file_as_string(self.path_of(copies.get(1))), typed, "the copy")
	self.equal(LanProfile.new(self.path_of("lan.json")).player_name, "Max", "the new name")

func test_the_hidden_twin_that_macos_leaves_is_no_level() -> void:
	for file_name: String in ["._a.tscn", "a.tscn"]:
		self.save(file_name, "[gd_scene format=3]".to_utf8_buffer())
	var folder: String = self.folder.get_current_dir()
	self.equal(Manifests.files_in(folder), ["a.tscn"], "the levels")

## UTF-8 without and with a byte order mark, and UTF-16 in both byte orders.
func encodings_of(text: String) -> Array[PackedByteArray]:
	var marked: String = char(0xfeff) + text
	var big_endian: PackedByteArray = marked.to_utf16_buffer()
	big_endian.bswap16()
	return [text.to_utf8_buffer(), marked.to_utf8_buffer(), marked.to_utf16_buffer(), big_endian]

func path_of(file_name: String) -> String:
	return folder.get_current_dir().path_join(file_name)

func save(file_name: String, bytes: PackedByteArray) -> String:
	var file: FileAccess = FileAccess.open(self.path_of(file_name), FileAccess.WRITE)
	file.store_buffer(bytes)
	file.close()
	return self.path_of(file_name)
