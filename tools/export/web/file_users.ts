// Works out which games use each of the project's files.
import path from 'node:path';
import { ModeManifest } from '../../../ts-src/core/launch/mode_manifest.ts';
import { read_json_file } from '../../json/json_file.ts';
import { game_of_route, load_routes, manifest_files } from '../../routes.ts';
import { ProjectFiles } from './references.ts';

/** Exported, and of no one game. */
const SHARED_SCRIPT = /^(?!modes\/|tests\/|studio\/|editor\/).*\.gd$/;

/**
 * The routes that use each file. A file has no entry if the hub uses it, or if nothing is known to: either way it must
 * be there from the start.
 */
export function find_users(project: string): Map<string, string[]> {
  const files = new ProjectFiles(project);
  const folder = path.join(project, 'manifests');
  const { manifests } = load_routes(folder);
  const assets = listed_assets(folder, files);
  const hub = hub_files(files, manifests);
  const games = manifests.filter((manifest) => manifest.is_playable());
  const users = new Map<string, string[]>();
  for (const game of games) {
    for (const name of game_files(files, game, games, assets)) {
      if (!hub.has(name)) users.set(name, [...(users.get(name) ?? []), game.id]);
    }
  }
  return users;
}

/** The other routes that run the same scripts, as the brawler's campaigns do. */
export function siblings_of(game: ModeManifest, games: ModeManifest[]): ModeManifest[] {
  return games.filter((other) => other !== game && game_of_route(other) === game_of_route(game));
}

/** The files under each route's `assets`. */
function listed_assets(folder: string, files: ProjectFiles): Map<string, string[]> {
  return new Map(
    manifest_files(folder).map((file) => {
      const json = read_json_file(file);
      const rows = json.field('assets');
      const sources = Array.from({ length: rows.count }, (_row, index) => rows.item(index).field('source').text_or(''));
      return [new ModeManifest(json).id, sources.flatMap((source) => files.at(source))];
    }),
  );
}

function hub_files(files: ProjectFiles, manifests: ModeManifest[]): Set<string> {
  const shared_scripts = files.names.filter((name) => SHARED_SCRIPT.test(name));
  const cabinets = manifests.flatMap((manifest) => files.at(manifest.cabinet_path));
  // The hub reads every manifest, and loads nothing from one but its cabinet.
  return files.reach(['project.godot', ...shared_scripts, ...cabinets], (name) => !name.startsWith('manifests/'));
}

function game_files(
  files: ProjectFiles,
  game: ModeManifest,
  games: ModeManifest[],
  assets: Map<string, string[]>,
): Set<string> {
  const on_its_menu = games.filter((other) => other.menu_path === game.menu_path && game.menu_path !== '');
  const resources = [
    game.scene_path,
    game.menu_path,
    game.lobby_path,
    game.level_folder,
    ...game.stage_scenes,
    `modes/${game_of_route(game)}`,
    ...[game, ...on_its_menu].flatMap((shown) => [shown.poster_path, shown.logo_path, shown.music_path]),
  ];
  const own = assets.get(game.id) ?? [];
  // Siblings build their paths in the same scripts, so only their manifests tell whose a file is.
  const others = new Set(siblings_of(game, games).flatMap((sibling) => assets.get(sibling.id) ?? []));
  const roots = [...resources.flatMap((resource) => files.at(resource)), ...own];
  return files.reach(roots, (name) => !others.has(name) && !name.startsWith('manifests/'));
}
