# Generated from ts-src/core/launch/routes.ts. Edit that file, not this one. [0cc110a5]

## The arcade's routes, and what each of them can play.
@tool
extends RefCounted
class_name Routes

const DIFFICULTIES: Array[String] = ["easy", "normal", "hard"]
const MAX_SEED: int = 2147483647

## In the order of the hub's cabinets.
var manifests: Array[ModeManifest] = []

func add(manifest: ModeManifest) -> void:
	var earlier: Array[ModeManifest] = manifests.filter(func(other: ModeManifest) -> bool: return other.cabinet_order <= manifest.cabinet_order)
	var later: Array[ModeManifest] = manifests.filter(func(other: ModeManifest) -> bool: return other.cabinet_order > manifest.cabinet_order)
	manifests = Array(earlier + [manifest] + later, TYPE_OBJECT, &"RefCounted", ModeManifest)

func named(route: String) -> ModeManifest:
	for manifest: ModeManifest in manifests:
		if manifest.id == route:
			return manifest
	return null

func playable_ids() -> Array[String]:
	return Array(manifests.filter(func(manifest: ModeManifest) -> bool: return manifest.is_playable()).map(func(manifest: ModeManifest) -> String: return manifest.id), TYPE_STRING, &"", null)

## Why a run cannot be played, as `field: cause`; empty when it can.
func refusal(setup: RunSetup) -> String:
	var manifest: ModeManifest = self.named(setup.mode)
	var games: String = Words.choices(self.playable_ids())
	if manifest == null:
		return "mode: there is no game " + Words.quoted(setup.mode) + "; use " + games
	if not manifest.is_playable():
		return "mode: " + setup.mode + " is not built yet; use " + games
	if not Routes.DIFFICULTIES.has(setup.difficulty):
		return "difficulty: " + Words.quoted(setup.difficulty) + " is not " + Words.choices(Routes.DIFFICULTIES)
	if not manifest.variants.has(setup.variant):
		return self.refuse_variant(manifest, setup.variant)
	if not manifest.player_counts.has(setup.players):
		return Routes.refuse_players(manifest, setup.players)
	if not setup.levels.is_empty():
		return Routes.refuse_levels(manifest, setup)
	if setup.start != "" and not manifest.has_start(setup.start):
		return Routes.refuse_start(manifest, setup.start)
	return ""

func refuse_variant(manifest: ModeManifest, variant: String) -> String:
	var remedy: String = "use " + Words.choices(manifest.variants)
	if manifests.any(func(other: ModeManifest) -> bool: return other.variants.has(variant)):
		return "variant: " + variant + " is not built yet for " + manifest.title + "; " + remedy
	return "variant: there is no variant " + Words.quoted(variant) + "; " + remedy

static func refuse_players(manifest: ModeManifest, players: int) -> String:
	var counts: Array[String] = Array(manifest.player_counts.map(func(count: int) -> String: return str(count)), TYPE_STRING, &"", null)
	return "players: " + manifest.title + " is not built for " + str(players) + " players; it takes " + Words.choices(counts)

## A later level that is gone is skipped, and the checkpoints tell whether the run had come so far.
static func refuse_levels(manifest: ModeManifest, setup: RunSetup) -> String:
	var first: int = 1 if setup.start == "" else Words.to_count(setup.start)
	if first < 1 or first > setup.levels.size():
		return "start: " + Words.quoted(setup.start) + " is not the number of one of its " + str(setup.levels.size()) + " levels"
	var level: String = setup.levels[Js.index(first - 1)]
	if LevelList.find(level, manifest.levels.files) >= 0:
		return ""
	return "levels: it starts in " + Words.quoted(level) + ", which " + manifest.title + " does not have"

static func refuse_start(manifest: ModeManifest, start: String) -> String:
	var remedy: String = "leave it out" if manifest.starts.is_empty() else "use " + Words.choices(manifest.all_starts())
	return "start: " + manifest.title + " cannot start at " + Words.quoted(start) + "; " + remedy
