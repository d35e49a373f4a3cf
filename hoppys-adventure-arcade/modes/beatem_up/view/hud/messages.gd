# Generated from ts-src/modes/beatem_up/view/hud/messages.ts. Edit that file, not this one. [9cc346c8]

## One line at a time about the fight. Lines wait their turn, and all wait for a district's title to clear.
extends Label
class_name BrawlMessages

const SHOW_TICKS: int = 120
const FADE_TICKS: int = 10

var waiting: Array[String] = []
var ticks: int = BrawlMessages.SHOW_TICKS

func clear() -> void:
	waiting.clear()
	ticks = BrawlMessages.SHOW_TICKS

func show_event(world: BrawlWorld, event: Dictionary) -> void:
	var line: String = self.line_for(world, event)
	if line != "":
		waiting.append(line)
	var is_arrival: bool = event.type == "encounter" and world.encounter.room_index == 0
	if is_arrival and world.encounter.district(world).wind_speed != 0.0:
		waiting.append(self.tr("THE WIND CARRIES EVERY JUMP"))

func advance(is_clear: bool) -> void:
	if is_clear and ticks >= BrawlMessages.SHOW_TICKS and not waiting.is_empty():
		text = waiting.pop_front()
		ticks = 0
	ticks += 1
	visible = is_clear and ticks < BrawlMessages.SHOW_TICKS
	if not visible:
		return
	scale = Vector2(1.0, Easing.overshoot(ticks, 0, BrawlMessages.FADE_TICKS))
	modulate = Color(
		Color.WHITE,
		Easing.fade_in_out(ticks, BrawlMessages.SHOW_TICKS, BrawlMessages.FADE_TICKS),
	)

func line_for(world: BrawlWorld, event: Dictionary) -> String:
	var encounter: BrawlEncounter = world.encounter
	var boss: BrawlBossBase = world.crowd.boss
	match event.type:
		"encounter":
			return self.encounter_line(world) if world.variant.has_story() else ""
		"wave":
			if world.variant.wave_reached() > 0:
				return self.tr("WAVE {0}").format([world.variant.wave_reached()])
			return self.wave_line(event.amount, (encounter.room(world).waves as Array).size())
		"spawn":
			return String(self.tr(boss.spec.title)) if boss != null and boss.id == event.id else ""
		"enrage":
			return self.tr("ENRAGED!")
		"boss_phase":
			return self.tr("PHASE {0} · {1}").format([event.amount, self.tr(event.name)])
		_:
			return ""

func encounter_line(world: BrawlWorld) -> String:
	var encounter: BrawlEncounter = world.encounter
	var count: String = str(encounter.room_index + 1) + " / " + str((encounter.district(world).rooms as Array).size())
	return self.tr("ENCOUNTER {0} · {1}").format([count, self.tr(encounter.room(world).title)])

func wave_line(wave: int, waves: int) -> String:
	if wave == 1:
		return ""
	return String(self.tr("LAST WAVE")) if wave == waves else self.tr("WAVE {0} / {1}").format([wave, waves])
