# Generated from ts-src/modes/beatem_up/content/rows.ts. Edit that file, not this one. [087659a8]

@tool
extends RefCounted
class_name BeatemUpContentRows

# Makes each kind of row from the fields that are special about it. The other fields take the defaults here.

# A `Spec` of which only the `Needed` fields must be given.
# type Row<Spec, Needed extends keyof Spec> = Pick<Spec, Needed> & Partial<Spec>;

static func enemy(row: Dictionary) -> Dictionary:
	return JsRecord.merged([{
		"kind": row.name,
		"sheet": row.name,
		"points": 100,
		"speed": 2.0,
		"standoff_px": 170.0,
		"strike_px": 66.0,
		"aim": "ahead",
		"recovery_ticks": 36,
		"rest_ticks": 80,
		"traits": [] as Array[String],
		"splits_into": [] as Array[Dictionary],
	}, row])

static func weapon(row: Dictionary) -> Dictionary:
	return JsRecord.merged([{
		"is_guard": false,
		"extra_ticks": 0,
		"damage": 1,
		"finisher_damage": 2,
		"reach_px": 110.0,
		"lane_px": 46.0,
		"aim": "ahead",
		"knockback_speed": 0.0,
	}, row])

# interface BossRow extends Row<Omit<BossSpec, 'phases'>, 'name' | 'title' | 'hp' | 'music' | 'stand_in'> {
#   phases: Row<BossPhase, 'speed' | 'routine'>[];
# }

static func boss(row: Dictionary) -> Dictionary:
	var phases: Array[Dictionary] = Array((row.phases as Array).map(func(phase: Dictionary) -> Dictionary: return JsRecord.merged([{
		"title": "",
		"sheet": row.name,
		"from_hp": row.hp,
		"overlay": "",
	}, phase])), TYPE_DICTIONARY, &"", null)
	return JsRecord.merged([{"bonus": 500, "is_final": false, "has_shield": false, "adds": [] as Array[Dictionary]}, row, {"phases": phases}])
