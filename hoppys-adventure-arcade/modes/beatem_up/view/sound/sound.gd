# Generated from ts-src/modes/beatem_up/view/sound/sound.ts. Edit that file, not this one. [7d315740]

## All that a run sounds like. Its scene calls `begin` with each new world, and shows it each event and each tick.
extends Node
class_name BrawlSound

const EFFECTS_FOLDER: String = "res://Assets/Audio/brawl"
const SCREEN_WIDTH_PX: float = 1280.0
## A shorter combo ends in silence.
const CHEERED_COMBO_HITS: int = 10
const TALLY_GAP_TICKS: int = 4

var music: BrawlSoundtrack = BrawlSoundtrack.new()
var effects: VoicePool = VoicePool.new(BrawlSound.EFFECTS_FOLDER)

var stepped_tick: int = -1

func _init() -> void:
	process_mode = Node.PROCESS_MODE_PAUSABLE
	self.add_child(music)
	self.add_child(effects)

## Loads every track that the run can reach, so that combat never reads the disk.
func begin(world: BrawlWorld) -> void:
	stepped_tick = world.tick
	effects.silence()
	music.load_tracks(world.campaign)
	music.cut_to(world)

func show_event(world: BrawlWorld, event: Dictionary) -> void:
	self.hear(world, event)

func show_state(world: BrawlWorld) -> void:
	# A paused or finished session does not advance, and then neither may a fade.
	if world.tick == stepped_tick:
		return
	stepped_tick = world.tick
	music.step(world)
	var flow: BrawlStageFlow = world.flow
	if flow.phase == BrawlStageFlow.Phase.KNOCKOUT and flow.clock == BeatemUpContentCatalog.KNOCKOUT_CARD_TICK:
		self.answer(world, "knockout_card", "", world.camera.centre())
	if flow.phase == BrawlStageFlow.Phase.BOSS_DOWN and flow.clock == BeatemUpContentCatalog.HOP_START_TICK:
		self.answer(world, "jump", "", world.leader().x)

## Called on each tick for which a score is counting up.
func tally(world: BrawlWorld) -> void:
	if world.tick % BrawlSound.TALLY_GAP_TICKS == 0:
		self.answer(world, "tally", "", world.camera.centre())

func hear(world: BrawlWorld, event: Dictionary) -> void:
	var centre: float = world.camera.centre()
	match event.type:
		"phase":
			if event.name == "entry":
				self.start_afresh(world)
			self.answer(world, "phase", event.name, centre)
			return
		"encounter":
			self.answer(world, "encounter", "", centre)
			return
		"spawn":
			self.answer(world, "spawn", "boss" if BrawlSound.is_boss(world, event.id) else event.kind, centre)
			return
		"swing":
			self.answer(
				world,
				"swing",
				str(event.step) if event.weapon == "" else event.weapon,
				world.seats[event.player - 1].x,
			)
			return
		"hit":
			self.hear_hit(world, event)
			return
		"hurt":
			self.answer(world, "hurt", event.by, world.seats[event.player - 1].x)
			if event.hp == 1:
				self.answer(world, "last_heart", "", centre)
			return
		_:
			self.answer(world, event.type, BrawlSound.detail_of(world, event), event.x)

func start_afresh(world: BrawlWorld) -> void:
	effects.silence()
	music.cut_to(world)

func hear_hit(world: BrawlWorld, hit: Dictionary) -> void:
	var at_x: float = world.camera.centre()
	for foe: BrawlFoe in world.crowd.foes():
		if foe.id == hit.target:
			at_x = foe.x
	self.answer(world, "hit", hit.move, at_x)
	if hit.is_heavy:
		self.answer(world, "heavy_hit", hit.move, at_x)

func answer(world: BrawlWorld, kind: String, detail: String, at_x: float) -> void:
	var sound: String = BrawlSoundTable.sound_for(kind, detail)
	if sound == "":
		return
	var across: float = clampf((at_x - world.camera.centre()) / BeatemUpContentCatalog.SCREEN_WIDTH_PX, -0.5, 0.5)
	var priority: int = BrawlSoundTable.priority_of(kind)
	effects.play(sound, across * BrawlSound.SCREEN_WIDTH_PX, priority, BrawlSoundTable.pitch_spread_of(kind))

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
