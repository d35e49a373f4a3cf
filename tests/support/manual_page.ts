// Reads a page of the manual, for a test that follows its steps in a copy of the repository.
import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { read_text } from '../../tools/text_file.ts';

export const code_blocks = (page: string, language: string): string[] =>
  [...page.matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)\\n\`\`\`$`, 'gm'))].map((match) => match[1]);

/** The first line is `--- FILE`, and `@@` separates hunks. Each hunk must match in exactly one place. */
export function apply_diff(root: string, diff: string): void {
  const [header, ...lines] = diff.split('\n');
  const file = path.join(root, header.replace('--- ', ''));
  for (const hunk of lines.join('\n').split('\n@@\n')) {
    const without = (mark: string): string => `${hunk}\n`.replace(new RegExp(`^[${mark}].*\\n|^.`, 'gm'), '');
    const text = read_text(file);
    expect(text.split(without('+')), hunk).toHaveLength(2);
    fs.writeFileSync(file, text.split(without('+')).join(without('-')));
  }
}
