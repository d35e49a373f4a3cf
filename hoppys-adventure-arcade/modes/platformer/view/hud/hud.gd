# Generated from ts-src/modes/platformer/view/hud/hud.ts. Edit that file, not this one. [b17efce9]

## Hearts, lives, score, coins, gems and time, and the title that opens a level.
extends CanvasLayer
class_name PlatformerHud

const TITLE_TICKS: int = 170
const FADE_TICKS: int = 16
const POP_DECAY: float = 0.82

@export
var calm_face: Texture2D = null
@export
var hurt_face: Texture2D = null

@onready
var hearts: IconRow = self.get_node("%Hearts")
@onready
var gems: IconRow = self.get_node("%Gems")
@onready
var score: Label = self.get_node("%Score")
@onready
var lives: Label = self.get_node("%Lives")
@onready
var coins: Label = self.get_node("%Coins")
@onready
var time: Label = self.get_node("%Time")
@onready
var title: Label = self.get_node("%Title")
@onready
var card: PlatformerClearCard = self.get_node("%ClearCard")
@onready
var portrait: TextureRect = self.get_node("%Portrait")
@onready
var banner: Control = self.get_node("%Banner")
@onready
var level_number: Label = self.get_node("%LevelNumber")
@onready
var caption: Label = self.get_node("%Caption")

func open_level(scene: PlatformerLevelScene, level: int) -> void:
	level_number.text = self.tr("LEVEL {0}").format([level])
	title.text = scene.title
	caption.text = scene.caption

func show_state(world: PlatformerWorld) -> void:
	var course: PlatformerCourse = world.course
	hearts.show_count(course.hearts, course.full_hearts)
	gems.show_count(course.gems, course.level.gems.size())
	self.show_number(score, str(world.total_score()).pad_zeros(5))
	self.show_number(lives, str(world.lives))
	self.show_number(coins, str(world.coins()))
	time.text = ScoreText.precise_time(world.level_ticks).left(-1)
	portrait.texture = hurt_face if course.hearts == 0 or course.hero.stun_ticks > 0 else calm_face
	var shown: float = Easing.fade_in_out(course.clock, PlatformerHud.TITLE_TICKS, PlatformerHud.FADE_TICKS)
	banner.visible = shown > 0.0 and world.phase == PlatformerWorld.Phase.PLAY
	banner.modulate = Color(Color.WHITE, shown)
	card.show_state(world)

## A number swells briefly when it changes.
func show_number(label: Label, digits: String) -> void:
	var pop: float = (label.scale.x - 1.0) * PlatformerHud.POP_DECAY if label.text == digits else 0.3
	label.text = digits
	label.scale = (Vector2.ONE * (1.0 if pop < 0.01 else 1.0 + pop))
