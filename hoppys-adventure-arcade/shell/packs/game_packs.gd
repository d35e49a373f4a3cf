# Generated from ts-src/shell/packs/game_packs.ts. Edit that file, not this one. [59026317]

## Says which packs a scene still needs. In any build but a site, it needs none.
@tool
extends RefCounted
class_name GamePacks

## The files of the packs that have been installed since the launch.
static var installed: Array[String] = []

## A menu that offers several games needs only what they all do.
static func missing_for(scene_path: String) -> Array[GamePack]:
	var missing: Array[GamePack] = []
	var rows: JsonValue = JsonFile.new(Platform.current.packs_index()).value
	if rows.count == 0:
		return missing
	var games: Array[ModeManifest] = GamePacks.games_behind(scene_path)
	for index: int in range(0 if games.is_empty() else rows.count):
		var pack: GamePack = GamePack.new(rows.item(index))
		var is_needed: bool = pack.suits_device() and games.all(func(game: ModeManifest) -> bool: return pack.routes.has(game.id))
		if is_needed and not GamePacks.installed.has(pack.file):
			missing.append(pack)
	return missing

## The games whose scene, menu or lobby that is.
static func games_behind(scene_path: String) -> Array[ModeManifest]:
	return Manifests.load_routes().manifests.filter(func(game: ModeManifest) -> bool: return game.is_playable() and [game.scene_path, game.menu_path, game.lobby_path].has(scene_path))
