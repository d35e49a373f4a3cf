# Generated from ts-src/modes/beatem_up/view/sound/sound.ts. Edit that file, not this one. [e49ef7c4]

## A run's music and sound effects. Its scene calls `begin` with each new world, and shows it each event and each tick.
extends Node
class_name BrawlSound

const EFFECTS_FOLDER: String = "res://Assets/Audio/brawl"
## A shorter combo ends in silence.
const CHEERED_COMBO_HITS: int = 10
const TALLY_GAP_TICKS: int = 4
## The share by which a sound's pitch varies, either way.
const PITCH_SPREAD: float = 0.07
const TUNE_PITCH_SPREAD: float = 0.005

var music: BrawlSoundtrack = BrawlSoundtrack.new()
var effects: VoicePool = VoicePool.new(BrawlSound.EFFECTS_FOLDER)

var table: BrawlSoundTable = null
var stepped_tick: int = -1

func _init() -> void:
	process_mode = Node.PROCESS_MODE_PAUSABLE
	self.add_child(music)
	self.add_child(effects)

## Loads every track that the run can reach, so that combat never reads the disk.
func begin(world: BrawlWorld) -> void:
	table = BrawlSoundTable.new(world.campaign)
	stepped_tick = world.tick
	effects.silence()
	music.load_tracks(world.campaign)
	music.cut_to(world)

func show_event(world: BrawlWorld, event: Dictionary) -> void:
	self.play_event(world, event)

func show_state(world: BrawlWorld) -> void:
	# A paused or finished session does not advance, so a fade must not advance either.
	if world.tick == stepped_tick:
		return
	stepped_tick = world.tick
	music.step(world)
	var flow: BrawlStageFlow = world.flow
	if flow.phase == BrawlStageFlow.Phase.KNOCKOUT and flow.clock == BeatemUpContentCatalog.KNOCKOUT_CARD_TICK:
		self.play(world, "knockout_card", "", world.camera.centre())
	if flow.phase == BrawlStageFlow.Phase.BOSS_DOWN and flow.clock == BeatemUpContentCatalog.HOP_START_TICK:
		self.play(world, "jump", "", world.leader().x)

## Called on each tick for which a score is counting up.
func tally(world: BrawlWorld) -> void:
	if world.tick % BrawlSound.TALLY_GAP_TICKS == 0:
		self.play(world, "tally", "", world.camera.centre())

func play_event(world: BrawlWorld, event: Dictionary) -> void:
	var centre: float = world.camera.centre()
	match event.type:
		"phase":
			if event.name == "entry":
				self.restart(world)
			self.play(world, "phase", event.name, centre)
			return
		"encounter":
			self.play(world, "encounter", "", centre)
			return
		"spawn":
			self.play(world, "spawn", "boss" if BrawlSound.is_boss(world, event.id) else event.kind, centre)
			return
		"swing":
			self.play(
				world,
				"swing",
				str(event.step) if event.weapon == "" else event.weapon,
				world.seats[event.player - 1].x,
			)
			return
		"hit":
			self.play_hit(world, event)
			return
		"hurt":
			self.play(world, "hurt", event.by, world.seats[event.player - 1].x)
			if event.hp == 1:
				self.play(world, "last_heart", "", centre)
			return
		_:
			self.play(world, event.type, BrawlSound.detail_of(world, event), event.x)

func restart(world: BrawlWorld) -> void:
	effects.silence()
	music.cut_to(world)

func play_hit(world: BrawlWorld, hit: Dictionary) -> void:
	var at_x: float = world.camera.centre()
	for foe: BrawlFoe in world.crowd.foes():
		if foe.id == hit.target:
			at_x = foe.x
	self.play(world, "hit", hit.move, at_x)
	if hit.is_heavy:
		self.play(world, "heavy_hit", hit.move, at_x)

func play(world: BrawlWorld, type: String, detail: String, at_x: float) -> void:
	var sound: String = table.sound_for(type, detail)
	if sound == "":
		return
	var across: float = clampf((at_x - world.camera.centre()) / BeatemUpContentCatalog.SCREEN_WIDTH_PX, -0.5, 0.5)
	var entry: Dictionary = BrawlSoundTable.BY_TYPE[type]
	var spread: float = BrawlSound.TUNE_PITCH_SPREAD if entry.get("is_tune") else BrawlSound.PITCH_SPREAD
	effects.play(sound, across * ScreenMetrics.PICTURE.x, entry.get("priority") if entry.get("priority") != null else 0, spread)

static func detail_of(world: BrawlWorld, cue: Dictionary) -> String:
	# The last district's rank is not shown until the results.
	if cue.type == "rank":
		return BeatemUpContentScoring.RANKS[cue.amount] if world.flow.phase == BrawlStageFlow.Phase.BOSS_DOWN else "last"
	if cue.type == "combo_end" and cue.amount < BrawlSound.CHEERED_COMBO_HITS:
		return "short"
	return "boss" if cue.type == "defeat" and BrawlSound.is_boss(world, cue.id) else cue.name

static func is_boss(world: BrawlWorld, id: int) -> bool:
	var boss: BrawlBossBase = world.crowd.boss
	return boss != null and boss.id == id
