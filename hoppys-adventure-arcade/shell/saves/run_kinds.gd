# Generated from ts-src/shell/saves/run_kinds.ts. Edit that file, not this one. [2ce86692]

## Finds and describes the kind of a run, for the menus.
@tool
extends RefCounted
class_name RunKinds

## The kind of a run that began now, with the assists that are set.
static func next(route: String, setup: RunSetup) -> RunKind:
	var kind: RunKind = RunKind.of_setup(setup)
	var extra_hearts: int = Saves.settings.value("extra_hearts")
	# The manifests are read only when the assist is on, since every new run asks.
	var manifest: ModeManifest = Manifests.load_routes().named(route) if extra_hearts > 0 else null
	kind.extra_hearts = extra_hearts if manifest == null or manifest.has_hearts else 0
	kind.game_speed = Saves.settings.value("game_speed")
	return kind

## Such as `Solo`, or `2 players, +1 heart, 80% speed`.
static func caption(kind: RunKind) -> String:
	var players: String = String(TranslationServer.translate("Solo")) if kind.players == 1 else String(TranslationServer.translate("{0} players"))
	var parts: Array[String] = [players.format([kind.players])]
	if kind.extra_hearts == 1:
		parts.append(TranslationServer.translate("+1 heart"))
	if kind.extra_hearts > 1:
		parts.append(String(TranslationServer.translate("+{0} hearts")).format([kind.extra_hearts]))
	if kind.game_speed < RunSetup.FULL_SPEED:
		parts.append(String(TranslationServer.translate("{0}% speed")).format([kind.game_speed]))
	return ", ".join(parts)

## Empty for one player with no assist.
static func caption_if_special(kind: RunKind) -> String:
	return "" if kind.suffix() == "" else RunKinds.caption(kind)
