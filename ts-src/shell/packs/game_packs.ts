import { ModeManifest } from '../../core/launch/mode_manifest';
import { JsonFile } from '../files/json_file';
import { Manifests } from '../files/manifests';
import { Platform } from '../platform';
import { GamePack } from './game_pack';

/** Says which packs a scene still needs. In any build but a site, it needs none. */
export class GamePacks {
  /** The files of the packs that have been installed since the launch. */
  static installed: string[] = [];

  /** A menu that offers several games needs only what they all do. */
  static missing_for(scene_path: string): GamePack[] {
    const missing: GamePack[] = [];
    const rows = new JsonFile(Platform.current.packs_index()).value;
    if (rows.count === 0) return missing;
    const games = GamePacks.games_behind(scene_path);
    for (const index of range(games.length === 0 ? 0 : rows.count)) {
      const pack = new GamePack(rows.item(index));
      const is_needed = pack.suits_device() && games.every((game) => pack.routes.includes(game.id));
      if (is_needed && !GamePacks.installed.includes(pack.file)) missing.push(pack);
    }
    return missing;
  }

  /** The games whose scene, menu or lobby that is. */
  static games_behind(scene_path: string): ModeManifest[] {
    return Manifests.load_routes().manifests.filter(
      (game) => game.is_playable() && [game.scene_path, game.menu_path, game.lobby_path].includes(scene_path),
    );
  }
}
