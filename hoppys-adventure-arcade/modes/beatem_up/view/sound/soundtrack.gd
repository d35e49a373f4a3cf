# Generated from ts-src/modes/beatem_up/view/sound/soundtrack.ts. Edit that file, not this one. [58fba653]

## Chooses the track and its level from the world, tick by tick, so that no fade can outlive a pause or a retry.
extends MusicPlayer
class_name BrawlSoundtrack

const FOLDER: String = "res://Assets/Audio/Beat'em Up"
const JINGLE: String = "victory_jingle"
const VICTORY_LOOP: String = "victory_loop"
## From full to silence, or back: a dip to swap tracks takes 0.6 s in all.
const FADE_TICKS: int = 18
## The jingle starts once the boss track is down, and the victory loop as the jingle's 3.5 s end.
const JINGLE_TICK: int = 18
const VICTORY_LOOP_TICK: int = 228
const KNOCKOUT_LEVEL: float = 0.15
const GAME_OVER_LEVEL: float = 0.35
const FORCE_MERGE_LEVEL: float = 0.6
const UNDER_JINGLE_LEVEL: float = 0.08

var jingle: AudioStreamPlayer = AudioStreamPlayer.new()
## The district's track is at its full level, in a fight with no boss.
var is_steady: bool = false

func _init() -> void:
	jingle.bus = "Music"
	self.add_child(jingle)

func _exit_tree() -> void:
	self.stop()
	jingle.stop()

func load_tracks(campaign: BrawlCampaign) -> void:
	for district: Dictionary in campaign.districts:
		self.add_track(BrawlSoundtrack.path_of(district.music))
	for boss: Dictionary in campaign.bosses:
		self.add_track(BrawlSoundtrack.path_of(boss.music))
	self.add_track(BrawlSoundtrack.path_of(BrawlSoundtrack.VICTORY_LOOP))
	jingle.stream = load(BrawlSoundtrack.path_of(BrawlSoundtrack.JINGLE))

## For a new run or a retry: whatever else was playing stops at once, and the right track comes up from silence.
func cut_to(world: BrawlWorld) -> void:
	jingle.stop()
	is_steady = false
	var wanted: String = self.track_for(world)
	if wanted == track:
		return
	self.set_level(0.0)
	self.start(wanted)

func step(world: BrawlWorld) -> void:
	var flow: BrawlStageFlow = world.flow
	var is_plain_fight: bool = flow.is_fighting() and world.crowd.boss == null
	if is_plain_fight and is_steady:
		return
	if flow.phase == BrawlStageFlow.Phase.CELEBRATION and flow.clock == BrawlSoundtrack.JINGLE_TICK:
		jingle.play()
	var wanted: String = self.track_for(world)
	if wanted == track:
		self.fade_toward(BrawlSoundtrack.level_for(flow))
	elif wanted == BrawlSoundtrack.VICTORY_LOOP:
		self.set_level(1.0)
		self.start(wanted)
	else:
		self.fade_toward(0.0)
		# A district's track that returns after its boss has played its intro already.
		if level == 0.0:
			self.start(wanted, flow.phase == BrawlStageFlow.Phase.BOSS_DOWN)
	is_steady = is_plain_fight and wanted == track and level == 1.0

static func path_of(track_name: String) -> String:
	return BrawlSoundtrack.FOLDER.path_join(track_name + ".ogg")

static func level_for(flow: BrawlStageFlow) -> float:
	match flow.phase:
		BrawlStageFlow.Phase.EXIT:
			return maxf(0.0, 1.0 - float(flow.clock) / BeatemUpContentCatalog.RUN_OFF_TICKS)
		BrawlStageFlow.Phase.KNOCKOUT:
			return BrawlSoundtrack.KNOCKOUT_LEVEL
		BrawlStageFlow.Phase.GAME_OVER:
			return BrawlSoundtrack.GAME_OVER_LEVEL
		BrawlStageFlow.Phase.FORCE_MERGE:
			return BrawlSoundtrack.FORCE_MERGE_LEVEL
		BrawlStageFlow.Phase.CELEBRATION:
			return BrawlSoundtrack.UNDER_JINGLE_LEVEL if flow.clock < BrawlSoundtrack.VICTORY_LOOP_TICK else 1.0
	return 1.0

func track_for(world: BrawlWorld) -> String:
	var flow: BrawlStageFlow = world.flow
	var is_won: bool = flow.phase == BrawlStageFlow.Phase.EPILOGUE or flow.phase == BrawlStageFlow.Phase.VICTORY
	var is_past_jingle: bool = flow.phase == BrawlStageFlow.Phase.CELEBRATION and flow.clock >= BrawlSoundtrack.VICTORY_LOOP_TICK
	if is_won or is_past_jingle:
		return BrawlSoundtrack.VICTORY_LOOP
	var boss: BrawlBossBase = world.crowd.boss
	if boss != null and (boss.hp > 0 or boss.spec.is_final):
		return boss.spec.music
	return world.encounter.district(world).music

func fade_toward(goal: float) -> void:
	var next: float = move_toward(level, goal, 1.0 / BrawlSoundtrack.FADE_TICKS)
	# Rounding must not cost a fade an extra tick.
	self.set_level(goal if is_equal_approx(next, goal) else next)
