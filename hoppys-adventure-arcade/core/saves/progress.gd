# Generated from ts-src/core/saves/progress.ts. Edit that file, not this one. [ae12dbde]

## What the player has achieved, in every game, variant, difficulty and kind of run.
@tool
extends RefCounted
class_name Progress

const FORMAT: int = 3

var records: Array[GameRecord] = []
var by_key: Dictionary = {}

## Gives a blank record, not stored, when there is none. `kind` defaults to one player with no assist.
func record_of(mode: String, difficulty: String, variant: String = RunSetup.CAMPAIGN, kind: RunKind = null) -> GameRecord:
	var blank: GameRecord = GameRecord.new(mode, difficulty, variant)
	if kind != null:
		blank.kind = kind
	return by_key[blank.key()] if JsRecord.has_key(blank.key(), by_key) else blank

## As `record_of`, but a new record is stored.
func open_record(mode: String, difficulty: String, variant: String = RunSetup.CAMPAIGN, kind: RunKind = null) -> GameRecord:
	var record: GameRecord = self.record_of(mode, difficulty, variant, kind)
	if not JsRecord.has_key(record.key(), by_key):
		records.append(record)
		by_key[record.key()] = record
	return record

## A record for each kind of run in which anything was achieved.
func records_of(mode: String, difficulty: String, variant: String) -> Array[GameRecord]:
	var found: Array[GameRecord] = []
	for record: GameRecord in records:
		var is_same_game: bool = record.mode == mode and record.difficulty == difficulty and record.variant == variant
		if is_same_game and not record.is_blank():
			found.append(record)
	return found

## A figure's sum over every kind of run, as for a bank of coins.
func total(setup: RunSetup, figure_name: String) -> int:
	var sum: int = 0
	for record: GameRecord in self.records_of(setup.mode, setup.difficulty, setup.variant):
		sum += record.figures.amount(figure_name)
	return sum

## Merges in the progress on disk. It is idempotent.
func merge(stored: Progress) -> void:
	for other: GameRecord in stored.records:
		self.open_record(other.mode, other.difficulty, other.variant, other.kind).merge(other)

func mark_stored() -> void:
	for record: GameRecord in records:
		record.figures.mark_stored()

## The stages that can be started, counted from 1: the first, each that was cleared, and the one after it.
func unlocked_stages(manifest: ModeManifest) -> Array[int]:
	var cleared: Array[int] = self.cleared_stages(manifest)
	var stages: Array[int] = Array(range(1, manifest.stages.size() + 1), TYPE_INT, &"", null)
	return stages.filter(func(stage: int) -> bool: return stage == 1 or cleared.has(stage) or cleared.has(stage - 1))

## The furthest stage that follows a cleared one, or else the first.
func next_stage(manifest: ModeManifest) -> int:
	var next: int = 1
	for stage: int in self.cleared_stages(manifest):
		if stage < manifest.stages.size():
			next = stage + 1
	return next

## Stages cleared in the campaign, at any difficulty and in any kind of run.
func cleared_stages(manifest: ModeManifest) -> Array[int]:
	var cleared: Array[String] = []
	for record: GameRecord in records:
		if record.mode == manifest.id and record.variant == RunSetup.CAMPAIGN:
			cleared.append_array(record.cleared)
	var ids: Array[String] = manifest.stage_ids()
	return Array(range(1, ids.size() + 1).filter(func(stage: int) -> bool: return cleared.has(ids[Js.index(stage - 1)])), TYPE_INT, &"", null)
