import path from 'node:path';
import {
  describe_error,
  JSON_OPTION,
  note,
  print_json,
  run_command,
  user_path,
  UserError,
} from '../tools/cli/index.ts';
import { scaffold_mode, type Scaffold } from '../tools/new_mode/scaffold.ts';
import { ASSETS_DIR, show_path } from '../tools/paths.ts';
import { write_text } from '../tools/text_file.ts';
import { build_scripts, describe_build } from '../tools/transpile/build.ts';

const EXAMPLE = `A manifest (portrait, unless it says landscape):
  {"id": "carrot_catch", "title": "Carrot Catch", "status": "concept", "build": {"orientation": "landscape"},
   "concept": {"genre": "arcade", "core_loop": "Catch carrots, avoid rocks.", "mechanics": ["move", "catch"],
               "art_direction": "warm sunset"}}
See docs/new-mode.md.`;

await run_command(
  {
    name: 'new-mode',
    summary:
      "Writes a small game that runs, with its bots and suites, from a concept's manifest, and lists it in the hub.",
    positionals: { usage: 'MANIFEST', min: 1, max: 1 },
    options: {
      'no-build': { type: 'boolean', help: 'Leave the transpiling to the next npm start or npm run build.' },
      json: JSON_OPTION,
    },
    notes: EXAMPLE,
  },
  async ({ options, positionals }) => {
    const scaffold = await scaffold_mode(user_path(positionals[0]));
    const { manifest, files, mechanics, unknown_fields } = scaffold;
    for (const field of unknown_fields) note(`${field} is not a field of a manifest. It is kept, and has no effect.`);
    try {
      const { game_template } = await import('../tools/translation/template.ts');
      write_text(path.join(ASSETS_DIR, 'translation', 'arcade.pot'), game_template());
      if (!options['no-build']) note(describe_build(await build_scripts()));
    } catch (error) {
      throw new UserError(`${describe_error(error)}\n${manifest.id} is written. Mend the above, then: npm run build`);
    }
    console.log(describe_scaffold(scaffold));
    if (options.json) print_json({ id: manifest.id, files: files.map(show_path), mechanics });
  },
);

function describe_scaffold({ manifest: { id, title, build }, files, palette_origin, mechanics }: Scaffold): string {
  return `${title} is in the hub, as a ${build?.orientation} game of catching and dodging.
Code             ts-src/modes/${id}/
Manifest         ${show_path(files[files.length - 1])}
Palette          ${palette_origin}
Already written  ${mechanics.written.join(', ') || 'none of the mechanics'}
Left to write    ${mechanics.left.join(', ') || 'none of the mechanics'}
Play             npm start -- --mode=${id}
Test             npm run test:godot -- ${id}_selftest ${id}_uitest ${id}_playtest
Next             docs/new-mode.md`;
}
