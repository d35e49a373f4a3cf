# Generated from ts-src/shell/files/file_text.ts. Edit that file, not this one. [09c64c43]

## The text in a file's bytes. It is the twin of `decode_text` in `tools/text_file.ts`, and refuses in the same words.
@tool
extends RefCounted
class_name FileText

var text: String = ""
## Why the bytes are not text; empty when they are.
var problem: String = ""

func _init(bytes: PackedByteArray) -> void:
	# The engine has a decoder for each encoding, and none that chooses. Both drop the byte order mark.
	var start: String = bytes.slice(0, 3).hex_encode()
	var is_utf16: bool = start.begins_with("fffe") or start.begins_with("feff")
	var decoded: String = bytes.get_string_from_utf16() if is_utf16 else bytes.get_string_from_utf8()
	# Neither one fails: it replaces a bad byte, and stops at a zero. Either changes the text's size.
	var mark_size: int = 3 if start == "efbbbf" else 0
	var size: int = decoded.to_utf16_buffer().size() + 2 if is_utf16 else decoded.to_utf8_buffer().size() + mark_size
	if size == bytes.size():
		text = decoded
		return
	var line: int = decoded.get_slice(char(0xfffd), 0).count("\n") + 1
	problem = "line " + str(line) + " is not UTF-8 or UTF-16 text; save the file as UTF-8"
