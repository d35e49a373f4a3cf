import fs from 'node:fs';
import path from 'node:path';
import { gallery_pictures } from '../tools/capture/gallery.ts';
import { read_orders, SETS } from '../tools/capture/sets.ts';
import { shoot } from '../tools/capture/shoot.ts';
import { store_picture } from '../tools/capture/store.ts';
import { NpmCommand, type JsonOption } from '../tools/cli/command.ts';
import { describe_error, note, print_json, step, UsageError, user_path, UserError } from '../tools/cli/index.ts';
import { PREVIEWS_DIR, show_path } from '../tools/paths.ts';
import { prepare_project } from '../tools/workflow/prepare.ts';

const SETS_HELP = [
  'Sets:',
  ...SETS.map(({ name, summary }) => `  ${name.padEnd(12)}${summary}`),
  'A part narrows a set: rooms/1-2, moves/juggle, characters/zero_day. With no display, xvfb-run is used.',
].join('\n');

export default new NpmCommand(
  'capture',
  'Plays the game and saves pictures of it in docs/previews/: the sets named, or else those of the gallery.',
)
  .argument('[SET[/PART]...]')
  .option('--out <FOLDER>', 'Save the pictures there, and not in docs/previews.')
  .json_option()
  .notes(SETS_HELP)
  .action(async (names: string[], options: JsonOption & { out?: string }) => {
    const orders = read_orders(names);
    const folder = make_folder(options.out ? user_path(options.out) : PREVIEWS_DIR);
    if (orders.some(({ set }) => set.suite)) await prepare_project();
    const gallery = names.length === 0 && !options.out ? gallery_pictures() : undefined;
    const written: string[] = [];
    const failed: string[] = [];
    for (const [index, order] of orders.entries()) {
      try {
        const pictures = await step(`${order.set.name} (${index + 1}/${orders.length})`, () => shoot(order));
        for (const picture of pictures.filter((taken) => gallery?.includes(taken.path) ?? true)) {
          const file = path.join(folder, picture.path);
          make_folder(path.dirname(file));
          store_picture(picture, folder, note);
          written.push(show_path(file));
        }
      } catch (error) {
        if (!(error instanceof UserError) || error instanceof UsageError) throw error;
        note(`${error.message}\nThe old pictures of ${order.set.name} are kept.`);
        failed.push(order.set.name);
      }
    }
    console.log(`${written.length} pictures written to ${show_path(folder)}, ${failed.length} sets failed`);
    if (options.json) print_json({ written, failed });
    return failed.length > 0 ? 1 : 0;
  });

function make_folder(folder: string): string {
  try {
    fs.mkdirSync(folder, { recursive: true });
    return folder;
  } catch (error) {
    throw new UserError(`Cannot make the folder ${show_path(folder)}: ${describe_error(error)}`);
  }
}
