# Generated from ts-src/core/saves/progress.ts. Edit that file, not this one. [1afaee8d]

## What the player has achieved, in every game and at every difficulty.
extends RefCounted
class_name Progress

const FORMAT: int = 1

var records: Array[GameRecord] = []

## A blank one, which is not kept, when nothing has been achieved there.
func record_of(mode: String, difficulty: String) -> GameRecord:
	for record: GameRecord in self.records:
		if record.mode == mode and record.difficulty == difficulty:
			return record
	return GameRecord.new(mode, difficulty)

## The record to add to.
func open_record(mode: String, difficulty: String) -> GameRecord:
	var record: GameRecord = self.record_of(mode, difficulty)
	if not self.records.has(record):
		self.records.append(record)
	return record

## The furthest district that can be started, from 1. Clearing one at any difficulty unlocks the next at all.
func unlocked_district(mode: String, district_count: int) -> int:
	var cleared: int = 0
	for record: GameRecord in self.records:
		if record.mode == mode:
			cleared = maxi(cleared, record.cleared)
	return mini(cleared + 1, district_count)
