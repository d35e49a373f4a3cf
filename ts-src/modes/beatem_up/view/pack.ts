import { JsonFile } from '../../../shell/files/json_file';
import { NOT_ACTORS } from './actors/clip_names';
import { BrawlLook } from './look';

/** Where a campaign's sheets are: those that its manifest lists, and those that a maker has put beside them. */
export class BrawlPack {
  /** Each actor's sheet, by name. */
  sheet_paths: Dictionary<string, string> = {};
  /** The props that `npm run assets:add` has given a sheet of their own. */
  prop_paths: Dictionary<string, string> = {};
  /** The sheet of Training's cards. It is empty in a manifest with none. */
  cards_path: string = '';
  /** The actors that are drawn in `assets-src/`. Only these have a card. */
  drawn: string[] = [];
  /** The actors whose sheets were made in the editor. */
  hand_made: string[] = [];

  read(look: BrawlLook): void {
    const manifest = new JsonFile(look.actors_manifest);
    if (manifest.problem !== '') push_error(`${look.actors_manifest}: ${manifest.problem}. Run "npm run assets".`);
    const sheets = manifest.value.field('sheets');
    for (const kind of sheets.names()) {
      this.sheet_paths.set(kind, sheets.field(kind).field('path').text_or(''));
      if (!sheets.field(kind).names().includes('added')) this.drawn.push(kind);
    }
    const props = manifest.value.field('props');
    for (const name of props.names()) this.prop_paths.set(name, props.field(name).field('path').text_or(''));
    this.cards_path = manifest.value.field('cards').text_or('');

    const folder = look.actors_manifest.get_base_dir().trim_suffix('/actors').path_join('actors');
    for (const file of ResourceLoader.list_directory(folder)) {
      const kind = file.get_basename();
      if (!file.endsWith('.tres') || this.sheet_paths.has(kind) || NOT_ACTORS.includes(kind)) continue;
      this.sheet_paths.set(kind, folder.path_join(file));
      this.hand_made.push(kind);
    }
  }
}
