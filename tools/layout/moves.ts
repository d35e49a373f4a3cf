// Where release 0.1.0 had files that a maker's own files name, or lie beside. `build --fix` follows these moves.
import path from 'node:path';
import { list_files } from '../files.ts';

/** Old and new folders below `assets-src/`. The first old folder that holds a file applies. */
const MASTER_FOLDERS: [string, string][] = [
  ...['allies', 'bosses', 'districts', 'effects', 'enemies', 'hud', 'props', 'story', 'weapons'].map(
    (folder): [string, string] => [folder, `code_city/${folder}`],
  ),
  ['heroes/foes', 'heroes_vs_villains/enemies'],
  ['heroes/stages', 'heroes_vs_villains/districts'],
  ['heroes/things/weapons', 'heroes_vs_villains/weapons'],
  ['heroes/things', 'heroes_vs_villains/props'],
  ['heroes/villains', 'heroes_vs_villains/bosses'],
  ['heroes', 'heroes_vs_villains'],
  ['music/heroes', 'music/heroes_vs_villains'],
  ['candy', 'candy_survival'],
  ['touch', 'shell/touch'],
];

/** The old and new paths of the files that a maker's campaign names in its manifest. */
export const MOVED_RESOURCES = new Map([
  ['res://modes/beatem_up/bot/match.gd', 'res://modes/beatem_up/drawn_match.gd'],
  ['res://scenes/shell/beatem_up_menu.tscn', 'res://scenes/beatem_up/menu.tscn'],
]);

/** The release had these in its shell's code. They go into a campaign's `hub`, after its `menu`. */
export const CAMPAIGN_HUB_FIELDS = {
  stage: 'District',
  variants: {
    campaign: { note: 'The whole story, district by district.' },
    survival: {
      note: 'Endless waves, with an upgrade after each.',
      arena: true,
      figure: 'wave',
      figure_title: 'Best wave',
    },
    boss_rush: { note: 'Every boss, back to back.' },
    training: { note: 'Practise on any foe. Nothing is recorded.', arena: true, recorded: false },
  },
};

/** Calls that the release's manual shows, and their new spellings. */
export const RENAMED_CALLS = new Map([['session.clear_district(', 'session.clear_stage(']]);

/** The new place of a file in an old folder of masters. Both paths are from the root. */
export function new_master_path(file: string): string | undefined {
  const move = MASTER_FOLDERS.find(([old]) => file.startsWith(`assets-src/${old}/`));
  return move && file.replace(`assets-src/${move[0]}/`, `assets-src/${move[1]}/`);
}

/** The TypeScript files that are still in an old folder of masters, from the root. */
export function masters_in_old_folders(root: string): string[] {
  const files = MASTER_FOLDERS.flatMap(([old]) =>
    list_files(path.join(root, 'assets-src', old), /\.ts$/).map((name) => `assets-src/${old}/${name}`),
  );
  return [...new Set(files)];
}
