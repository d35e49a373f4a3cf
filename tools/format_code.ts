import path from 'node:path';
import { format } from 'oxfmt';
import { ROOT } from './paths.ts';
import { read_text } from './text_file.ts';

/** The text as `npm run lint -- --fix` would leave it. The name of `file` tells the language. */
export async function format_code(text: string, file: string): Promise<string> {
  const { code } = await format(file, text, JSON.parse(read_text(path.join(ROOT, '.oxfmtrc.json'))));
  return code;
}
