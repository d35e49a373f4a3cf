# Generated from ts-src/editor/dock/actors/boss_preview.ts. Edit that file, not this one. [f8486eae]

## An attack of a boss's routine, at a Hoppy who stands in the middle lane.
@tool
extends DockThreatPreview
class_name DockBossPreview

const TARGET_PX: float = BeatemUpContentFoes.BOSS_STANDOFF_PX
## Counted from the middle lane. In play, the dice choose a storm's gap.
const VOLLEY_LANES: Array[int] = [-2, 0, 2]
const STORM_LANES: Array[int] = [-2, -1, 0, 2]

var step: Dictionary
func _init(clips: DockActorClips, step: Dictionary) -> void:
	super(clips, step.threat)
	self.step = step
	self.place_marks()
	var over_tick: int = step.threat.warn_ticks + step.threat.live_ticks
	if step.move == "bombard":
		facts.append(str(BeatemUpContentFoes.BOMBARD_LOBS) + " lobs, " + str(BeatemUpContentFoes.BOMBARD_GAP_TICKS) + " ticks apart")
	else:
		self.add_span("Recovery", "accent", over_tick, step.ticks)
	var end_tick: int = step.ticks if step.move == "bombard" else over_tick + step.ticks
	while moments.size() < end_tick or self.has_marks():
		self.add_pose()

func place_marks() -> void:
	var move: String = step.move
	if move == "leap" or move == "dash":
		self.mark(DockBossPreview.TARGET_PX if move == "leap" else 0.0)
	elif move == "bombard":
		for lob: int in range(BeatemUpContentFoes.BOMBARD_LOBS):
			self.mark(DockBossPreview.TARGET_PX, 0.0, lob * BeatemUpContentFoes.BOMBARD_GAP_TICKS)
	elif move == "shelter":
		for side: int in [-1, 1]:
			self.mark(side * (BeatemUpContentFoes.SHELTER_PX + threat.half_width_px))
	else:
		var lanes: Array[int] = DockBossPreview.STORM_LANES if move == "storm" else DockBossPreview.VOLLEY_LANES
		for lane: int in lanes:
			self.mark(0.0, (lane * BeatemUpContentCatalog.DEPTH_PX) / BeatemUpContentFoes.BOSS_LANES)

func add_pose() -> void:
	var mark: BrawlWarning = marks[0]
	var body: BrawlBody = DockPreview.body_at(mark.live_x() if step.move == "dash" else 0.0)
	var pose: BrawlBossBase.Pose = BrawlBossBase.Pose.SHELTER if step.move == "shelter" else BrawlBossBase.Pose.CAST
	if step.move == "dash":
		# Warnings step after bosses, so the pose changes a tick after the mark.
		pose = BrawlBossBase.Pose.DASH if mark.clock > mark.warn_ticks else BrawlBossBase.Pose.DASH_WIND_UP
	elif step.move == "leap":
		var flight_tick: int = mark.clock - mark.release_tick()
		var flight_ticks: int = maxi(1, threat.flight_ticks)
		pose = BrawlBossBase.Pose.WIND_UP if flight_tick <= 0 else BrawlBossBase.Pose.LEAP
		if mark.is_live():
			pose = BrawlBossBase.Pose.LANDED
		body.x = mark.x * clampf(float(flight_tick) / flight_ticks, 0.0, 1.0)
		body.z = BrawlArc.height(flight_tick, flight_ticks, BeatemUpContentFoes.BOSS_LEAP_HEIGHT_PX)
	self.add_tick(BeatemUpViewActorsBossClips.OF_POSE[pose], body)
