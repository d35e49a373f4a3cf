# Generated from ts-src/modes/runner/view/hud.ts. Edit that file, not this one. [831ee5cf]

## Distance, coins, hearts and power-ups, the banner, and the prompts of the first three obstacles.
extends CanvasLayer
class_name RunnerHud

const MILESTONE_METRES: int = 100
const POP: float = 0.35
const POP_DECAY: float = 0.85
const FLASH: float = 0.4
const POWER_TITLES: Dictionary = {
	"shield": "Shield!",
	"magnet": "Coin magnet!",
	"rocket": "Carrot rocket!",
}

@onready
var distance: Label = self.get_node("%Distance")
@onready
var best: Label = self.get_node("%Best")
@onready
var coins: Label = self.get_node("%Coins")
@onready
var banner: Banner = self.get_node("%Banner")
@onready
var prompt: Control = self.get_node("%Prompt")
@onready
var prompt_key: KeyCap = self.get_node("%PromptKey")
@onready
var prompt_words: Label = self.get_node("%PromptWords")
@onready
var hearts: IconRow = self.get_node("%Hearts")
@onready
var magnet_bar: Range = self.get_node("%MagnetBar")
@onready
var rocket_bar: Range = self.get_node("%RocketBar")
@onready
var flash: ColorRect = self.get_node("%Flash")
var milestones: int = 0
var distance_pop: float = 0.0
var coin_pop: float = 0.0
var flash_share: float = 0.0

## The best distance is 0 when there is none.
func clear(best_metres: int) -> void:
	best.visible = best_metres > 0
	best.text = self.tr("Best {0} m").format([best_metres])
	milestones = 0
	banner.clear()
	flash_share = 0.0

func show_event(event: Dictionary) -> void:
	if event.type == "coin":
		coin_pop = RunnerHud.POP
	elif event.type == "hurt":
		flash_share = RunnerHud.FLASH
	elif event.type == "power":
		banner.announce(RunnerHud.POWER_TITLES[event.by])
	elif event.type == "biome":
		banner.announce(RunnerBiomes.ALL[RunnerBiomes.index_at(event.x)].title)

func show_state(world: RunnerWorld) -> void:
	var milestones: int = floori(float(world.metres()) / RunnerHud.MILESTONE_METRES)
	if milestones > self.milestones:
		distance_pop = RunnerHud.POP
	self.milestones = milestones
	distance.text = self.tr("{0} m").format([world.metres()])
	coins.text = str(world.coins)
	hearts.show_count(world.hearts, world.full_hearts)
	RunnerHud.show_timer(magnet_bar, float(world.magnet_ticks) / RunnerContentTuning.MAGNET_TICKS if world.hearts > 0 else 0.0)
	RunnerHud.show_timer(rocket_bar, float(world.rocket_ticks) / RunnerContentTuning.ROCKET_TICKS)
	self.show_prompt(world)
	self.animate()
	if world.hearts == 0:
		banner.visible = false

static func show_timer(bar: Range, share: float) -> void:
	(bar.get_parent() as Control).visible = share > 0.0
	bar.value = share

func show_prompt(world: RunnerWorld) -> void:
	var x: float = world.body.x
	var found: RunnerPiece = null
	for piece: RunnerPiece in world.track.pieces:
		if piece.id < RunnerContentPatterns.TUTORIAL.size() and piece.x > x:
			found = piece
			break
	var next: RunnerPiece = found
	prompt.visible = world.hearts > 0 and next != null and next.x < x + RunnerContentTuning.SIGHT_PX
	if not prompt.visible:
		return
	var spec: Dictionary = next.spec()
	var is_jump: bool = spec.cleared_by == "jump"
	if is_jump:
		prompt_words.text = "Hold to jump further" if spec.role == "pit" else "Jump over it"
	else:
		prompt_words.text = "Slide under it"
	prompt_key.action = "jump" if is_jump else "down"
	prompt_key.refresh()

func animate() -> void:
	distance.scale = (Vector2.ONE * (1.0 + distance_pop))
	coins.scale = (Vector2.ONE * (1.0 + coin_pop))
	flash.color = Color(flash.color, flash_share * Saves.settings.share("flash"))
	flash.visible = flash.color.a > 0.01
	distance_pop *= RunnerHud.POP_DECAY
	coin_pop *= RunnerHud.POP_DECAY
	flash_share *= RunnerHud.POP_DECAY
	banner.advance()
