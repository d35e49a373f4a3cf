# Generated from ts-src/modes/platformer/view/hud/clear_card.ts. Edit that file, not this one. [2b637038]

## What a level earned: its time, the three aims that make its rank, and the rank.
extends Control
class_name PlatformerClearCard

const OPENS_TICK: int = 30
const LINE_TICKS: int = 12
const FADE_TICKS: int = 10
const LINE_FADE_TICKS: int = 8
const MET: Color = Color(0.55, 1.0, 0.6)
const MISSED: Color = Color(0.7, 0.66, 0.85)

@onready
var time: Label = self.get_node("%Time")
@onready
var best: Label = self.get_node("%Best")
@onready
var rank: Label = self.get_node("%Rank")
@onready
var burst: Control = self.get_node("%Burst")
@onready
var aims: Control = self.get_node("%Aims")
@onready
var prompt: Control = self.get_node("%Prompt")

## `best_ticks` is 0 when no time is kept, as for a bot.
func fill(world: PlatformerWorld, best_ticks: int, is_new_best: bool) -> void:
	var level: PlatformerLevel = world.course.level
	time.text = ScoreText.precise_time(world.level_ticks)
	best.visible = best_ticks > 0
	best.text = String(self.tr("NEW BEST")) if is_new_best else self.tr("Best {0}").format([ScoreText.precise_time(best_ticks)])
	var par: String = ScoreText.precise_time(level.par_seconds * Simulation.TICKS_PER_SECOND).trim_suffix(".00")
	var par_words: String = String(self.tr("Under par: {0}")) if world.is_under_par() else String(self.tr("Over par: {0}"))
	var falls: int = world.level_falls
	self.show_aim(0, par_words.format([par]), world.is_under_par())
	self.show_aim(1, self.tr("Gems: {0} / {1}").format([world.course.gems, level.gems.size()]), world.has_every_gem())
	self.show_aim(2, String(self.tr("No life lost")) if falls == 0 else self.tr("Lives lost: {0}").format([falls]), falls == 0)
	rank.text = world.rank()

func show_state(world: PlatformerWorld) -> void:
	var ticks: int = world.phase_clock - PlatformerClearCard.OPENS_TICK
	visible = world.phase == PlatformerWorld.Phase.CLEAR and ticks >= 0
	if not visible:
		return
	var up_ticks: int = PlatformerContentTuning.CLEAR_TICKS - PlatformerClearCard.OPENS_TICK
	modulate = Color(Color.WHITE, Easing.fade_in_out(ticks, up_ticks, PlatformerClearCard.FADE_TICKS))
	for aim: Node in aims.get_children():
		(aim as Control).modulate = Color(Color.WHITE, self.line_opacity(ticks, aim.get_index() + 1))
	var stamped: float = self.line_opacity(ticks, aims.get_child_count() + 1)
	burst.modulate = Color(Color.WHITE, stamped)
	burst.scale = (Vector2.ONE * (2.0 - stamped))
	prompt.modulate = Color(Color.WHITE, float(world.phase_clock >= PlatformerContentTuning.CLEAR_SKIP_TICKS))

func line_opacity(ticks: int, line: int) -> float:
	return Easing.ramp(ticks, line * PlatformerClearCard.LINE_TICKS, PlatformerClearCard.LINE_FADE_TICKS)

func show_aim(index: int, words: String, is_met: bool) -> void:
	var label: Label = aims.get_child(index)
	label.text = words
	label.self_modulate = PlatformerClearCard.MET if is_met else PlatformerClearCard.MISSED
