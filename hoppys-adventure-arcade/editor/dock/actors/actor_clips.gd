# Generated from ts-src/editor/dock/actors/actor_clips.ts. Edit that file, not this one. [dc93b17d]

## The clips of an actor's sheets.
@tool
extends RefCounted
class_name DockActorClips

var by_name: JsMap = JsMap.new()
var zooms: JsMap = JsMap.new()

## Of two clips with one name, the earlier sheet's is kept.
func _init(sheets: Array[SpriteFrames]) -> void:
	for sheet: SpriteFrames in sheets:
		for clip: Clip in Sheets.clips_of(sheet).values():
			if clip.frame_count == 0 or by_name.has(clip.name):
				continue
			by_name.store(clip.name, clip)
			zooms.store(clip.name, BrawlLens.ZOOM / Sheets.scale_of(sheet))

## The first of these that the actor has, or else any.
func first_of(names: Array) -> Clip:
	var by_name_before: JsMap = by_name
	var found: Variant = null
	for name: String in names:
		if by_name.has(name):
			found = name
			break
	return by_name_before.lookup(found if found != null else by_name.keys().to_array()[0])

## The screen's pixels for each of the clip's.
func zoom_of(clip: Clip) -> float:
	return zooms.lookup(clip.name)
