# Generated from ts-src/editor/dock/actors/threat_preview.ts. Edit that file, not this one. [fd7c05bb]

## A foe's attack on Normal. A subclass places the marks, and then poses the foe for each tick.
@tool
extends DockPreview
class_name DockThreatPreview

## How much of a shot's flight is kept in view.
const SHOT_VIEW_PX: float = 220.0
const JUMP_PX: float = (0.5 * BeatemUpContentHero.JUMP_SPEED * BeatemUpContentHero.JUMP_SPEED) / BeatemUpContentCatalog.GRAVITY

var marks: Array[BrawlWarning] = []
var shots: Array[BrawlShot] = []
var last_clip: String = ""
var clip_ticks: int = 0

var threat: Dictionary
func _init(clips: DockActorClips, threat: Dictionary) -> void:
	super(clips)
	self.threat = threat
	if threat.half_width_px > 0.0:
		var size: String = str(roundi(2.0 * threat.half_width_px)) + " by " + str(roundi(2.0 * threat.half_depth_px)) + " px"
		facts.append_array([
			(threat.shape as String).capitalize() + ", " + size,
			"Too high to jump" if threat.height_px > DockThreatPreview.JUMP_PX else "Hurts up to " + str(roundi(threat.height_px)) + " px high",
		])
	if threat.sweep_px > 0.0:
		facts.append("Travels " + str(roundi(threat.sweep_px)) + " px")
	if not (threat.headings as Array).is_empty():
		facts.append("Shots fly " + JsNumber.text(threat.shot_speed) + " px a tick")
	self.add_span("Warning", "warning", 0, threat.warn_ticks)
	self.add_span("Active", "error", threat.warn_ticks, threat.live_ticks)

## The place is from where the foe starts.
func mark(ahead_px: float, down_px: float = 0.0, delay_ticks: int = 0) -> BrawlWarning:
	var warning: BrawlWarning = BrawlWarning.new(0, threat)
	warning.place(DockPreview.START.x + ahead_px, DockPreview.START.y + down_px)
	warning.warn_ticks = threat.warn_ticks
	warning.clock = -delay_ticks
	marks.append(warning)
	for heading: Dictionary in threat.headings:
		var far_x: float = warning.x + heading.forward * DockThreatPreview.SHOT_VIEW_PX
		bounds = bounds.expand(BrawlLens.point(far_x, warning.y + BeatemUpContentCatalog.SHOT_HALF_DEPTH_PX))
	return warning

func has_marks() -> bool:
	for warning: BrawlWarning in marks:
		if not warning.is_over():
			return true
	return false

## Adds a tick with the first of these clips that the foe has, and steps the marks and shots.
func add_tick(names: Array, body: BrawlBody) -> void:
	var clip: Clip = clips.first_of(names)
	clip_ticks = clip_ticks + 1 if clip.name == last_clip else 0
	last_clip = clip.name
	var areas: BrawlAreaList = BrawlAreaList.new()
	areas.add_feet(body)
	shots = shots.filter(func(shot: BrawlShot) -> bool: return shot.fly(-BeatemUpContentCatalog.AIM_PX, BeatemUpContentCatalog.AIM_PX))
	for warning: BrawlWarning in marks:
		if warning.clock >= 0 and not warning.is_over():
			areas.add_warning(warning)
		var is_burst_due: bool = (warning.clock - warning.warn_ticks) % BeatemUpContentCatalog.BURST_GAP_TICKS == 0
		if warning.is_live() and not warning.is_over() and is_burst_due:
			self.shoot(warning)
		warning.clock += 1
	self.add(clip, clip.frame_after(clip_ticks), body, areas)
	for shot: BrawlShot in shots:
		areas.add_shot(shot)

func shoot(warning: BrawlWarning) -> void:
	for heading: Dictionary in threat.headings:
		shots.append(warning.make_shot(heading))
