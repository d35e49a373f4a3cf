import { NpmCommand, type JsonOption } from '../tools/cli/command.ts';
import { describe_error, note, print_json, user_path, UserError } from '../tools/cli/index.ts';
import { scaffold_mode, type Scaffold } from '../tools/new_mode/scaffold.ts';
import { STARTERS } from '../tools/new_mode/starters/index.ts';
import { ASSETS_DIR, show_path } from '../tools/paths.ts';
import { describe_saved_edit } from '../tools/save_aside.ts';
import { build_scripts, describe_build } from '../tools/transpile/build.ts';

const MOST_FIELDS_SHOWN = 10;
const EXAMPLE = `A manifest (portrait, unless it says landscape):
  {"id": "carrot_catch", "title": "Carrot Catch", "status": "concept", "build": {"orientation": "landscape"},
   "concept": {"genre": "arcade", "core_loop": "Catch carrots, avoid rocks.", "mechanics": ["move", "catch"],
               "art_direction": "warm sunset"}}
See docs/make/new-mode.md.`;

export default new NpmCommand(
  'new-mode',
  "Writes a small game that runs, with its bots and suites, from a concept's manifest, and lists it in the hub.",
)
  .argument('<MANIFEST>')
  .choice(
    '--starter <NAME>',
    "The game to start from. The default suits the concept's genre.",
    STARTERS.map(({ name }) => name),
  )
  .option('--no-build', 'Leave the transpiling to the next npm start or npm run build.')
  .json_option()
  .notes(EXAMPLE)
  .action(async (file: string, options: JsonOption & { build: boolean; starter?: string }) => {
    const scaffold = await scaffold_mode(user_path(file), options.starter);
    const { manifest, files, mechanics, unknown_fields, saved_concept } = scaffold;
    if (unknown_fields.length > 0) note(describe_unknown(unknown_fields));
    if (saved_concept)
      note(`The game's manifest has taken your concept's place. Yours is saved as ${show_path(saved_concept)}.`);
    try {
      await update_translation_template();
      if (options.build) note(describe_build(await build_scripts()));
    } catch (error) {
      throw new UserError(`${describe_error(error)}\n${manifest.id} is written. Mend the above, then: npm run build`);
    }
    console.log(describe_scaffold(scaffold));
    if (options.json)
      print_json({ id: manifest.id, starter: scaffold.starter.name, files: files.map(show_path), mechanics });
  });

function describe_unknown(fields: string[]): string {
  const rest = fields.length > MOST_FIELDS_SHOWN ? `, and ${fields.length - MOST_FIELDS_SHOWN} more` : '';
  return `Not fields of a manifest, so they are kept and have no effect: ${fields.slice(0, MOST_FIELDS_SHOWN).join(', ')}${rest}.`;
}

async function update_translation_template(): Promise<void> {
  // These take a second to load, which a refusal should not wait for.
  const { bake_job } = await import('../tools/assets/bake.ts');
  const { TEMPLATE_JOB } = await import('../tools/translation/job.ts');
  await bake_job(TEMPLATE_JOB, {
    assets_dir: ASSETS_DIR,
    on_saved_aside: (edited, copy) => note(describe_saved_edit(show_path(edited), show_path(copy))),
  });
}

function describe_scaffold(scaffold: Scaffold): string {
  const { manifest, files, starter, starter_origin, palette_origin, mechanics } = scaffold;
  const { id, title, build } = manifest;
  return `${title} is in the hub, as a ${build?.orientation} game of ${starter.summary}.
Starter          ${starter_origin}
Code             ts-src/modes/${id}/
Manifest         ${show_path(files[files.length - 1])}
Palette          ${palette_origin}
Already written  ${mechanics.written.join(', ') || 'none of the mechanics'}
Left to write    ${mechanics.left.join(', ') || 'none of the mechanics'}
Play             npm start -- --mode=${id}
Test             npm run test:godot -- ${id}_selftest ${id}_uitest ${id}_playtest
Next             docs/make/new-mode.md`;
}
