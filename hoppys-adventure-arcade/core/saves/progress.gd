# Generated from ts-src/core/saves/progress.ts. Edit that file, not this one. [97581283]

## What the player has achieved, in every game and variant, and at every difficulty.
extends RefCounted
class_name Progress

const FORMAT: int = 2

var records: Array[GameRecord] = []

## A blank one, which is not kept, when nothing has been achieved there.
func record_of(mode: String, difficulty: String, variant: String = "campaign") -> GameRecord:
	for record: GameRecord in records:
		if record.mode == mode and record.difficulty == difficulty and record.variant == variant:
			return record
	return GameRecord.new(mode, difficulty, variant)

## The record to add to.
func open_record(mode: String, difficulty: String, variant: String = "campaign") -> GameRecord:
	var record: GameRecord = self.record_of(mode, difficulty, variant)
	if not records.has(record):
		records.append(record)
	return record

## The furthest district that can be started, from 1. Clearing one in the campaign at any difficulty unlocks the next at all.
func unlocked_district(mode: String, district_count: int) -> int:
	var cleared: int = 0
	for record: GameRecord in records:
		if record.mode == mode and record.variant == RunSetup.CAMPAIGN:
			cleared = maxi(cleared, record.cleared)
	return mini(cleared + 1, district_count)
