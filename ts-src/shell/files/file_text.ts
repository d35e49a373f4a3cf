/** The text in a file's bytes. It is the twin of `decode_text` in `tools/text_file.ts`, and refuses in the same words. */
export class FileText {
  text: string = '';
  /** Why the bytes are not text; empty when they are. */
  problem: string = '';

  constructor(bytes: PackedByteArray) {
    // The engine has a decoder for each encoding, and none that chooses. Both drop the byte order mark.
    const start = bytes.slice(0, 3).hex_encode();
    const is_utf16 = start.startsWith('fffe') || start.startsWith('feff');
    const decoded = is_utf16 ? bytes.get_string_from_utf16() : bytes.get_string_from_utf8();
    // Neither one fails: it replaces a bad byte, and stops at a zero. Either changes the text's size.
    const mark_size: int = start === 'efbbbf' ? 3 : 0;
    const size = is_utf16 ? decoded.to_utf16_buffer().size() + 2 : decoded.to_utf8_buffer().size() + mark_size;
    if (size === bytes.size()) {
      this.text = decoded;
      return;
    }
    const line = decoded.get_slice(char(0xfffd), 0).count('\n') + 1;
    this.problem = `line ${line} is not UTF-8 or UTF-16 text; save the file as UTF-8`;
  }
}
