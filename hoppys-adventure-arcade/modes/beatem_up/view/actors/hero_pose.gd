# Generated from ts-src/modes/beatem_up/view/actors/hero_pose.ts. Edit that file, not this one. [d9aa4a50]

## Which clip and frame show what Hoppy is doing. Clips are named as on the unarmed sheets.
@tool
extends RefCounted
class_name BrawlHeroPose

## In place of a frame: the clip plays at its own speed, for `ticks`.
const PLAYING: int = -1
const CONTACT_FRAME: int = 1
## The part of an attack that its contact frame covers. The blow lands at 44%.
const CONTACT_FROM: float = 0.35
const CONTACT_UNTIL: float = 0.6
## Rising or falling slower than this is the top of a jump.
const APEX_SPEED: float = 2.5
const FALL_TICKS: int = 24
const LANDING_TICKS: int = 5
const COMBO_CLIPS: Array[String] = ["step1", "step2", "step3"]

var clip: String = "idle"
var frame: int = BrawlHeroPose.PLAYING
var ticks: int = 0
var grounded_ticks: int = BrawlHeroPose.LANDING_TICKS

## 0 for the wind-up, 1 for the contact and 2 for the follow-through.
static func attack_frame(player: BrawlPlayer) -> int:
	var share: float = float(player.state_ticks) / player.attack.move.ticks
	if share < BrawlHeroPose.CONTACT_FROM:
		return 0
	return 1 if share < BrawlHeroPose.CONTACT_UNTIL else 2

func read(world: BrawlWorld, player: BrawlPlayer) -> void:
	grounded_ticks = grounded_ticks + 1 if player.is_grounded() else 0
	ticks = player.state_ticks
	frame = BrawlHeroPose.PLAYING
	clip = self.choose(world, player)

## The clip of his attack. It sets `frame` too, unless that clip plays at its own speed.
func attacking(player: BrawlPlayer) -> String:
	var move: Dictionary = player.attack.move
	if player.is_doing(BrawlMoves.JUMP_KICK):
		frame = 0 if player.state_ticks < BrawlMoves.contact_tick(move) else 1
	elif not player.is_doing(BrawlMoves.SPECIAL):
		frame = BrawlHeroPose.attack_frame(player)
	return BrawlHeroPose.COMBO_CLIPS[move.step - 1] if move.step > 0 else move.name

func choose(world: BrawlWorld, player: BrawlPlayer) -> String:
	match player.state:
		BrawlPlayer.State.ATTACK:
			return self.attacking(player)
		BrawlPlayer.State.DASH:
			return "dash"
		BrawlPlayer.State.DODGE:
			return "dodge" if player.is_rolling() else "dodge_recovery"
		BrawlPlayer.State.PICKUP:
			return "pickup"
		BrawlPlayer.State.GRAB:
			return "grab"
		BrawlPlayer.State.HURT:
			return "hurt"
		BrawlPlayer.State.AUTO_RUN:
			return "run"
		BrawlPlayer.State.CHEER, BrawlPlayer.State.FORCE_MERGE:
			return self.winning(world.flow)
		BrawlPlayer.State.KNOCKED_OUT:
			return "knockout"
		BrawlPlayer.State.FALLEN:
			return "knockout" if player.state_ticks < BrawlHeroPose.FALL_TICKS or player.z > 0.0 else "defeat"
		BrawlPlayer.State.DEFEATED:
			return "defeat"
		_:
			return self.roaming(player)

## Chosen by the phase: the player's state changes one tick later, which would show as a flicker.
func winning(flow: BrawlStageFlow) -> String:
	ticks = flow.clock
	return self.force_merging(flow.clock) if flow.phase == BrawlStageFlow.Phase.FORCE_MERGE else "cheer"

func force_merging(clock: int) -> String:
	if clock <= BeatemUpContentCatalog.FORCE_MERGE_LEAP_TICK:
		return "land"
	if clock <= BeatemUpContentCatalog.FORCE_MERGE_DIVE_TICK:
		frame = 0
	else:
		frame = 1 if clock < BeatemUpContentCatalog.FORCE_MERGE_IMPACT_TICK else 2
	return "force_merge"

func roaming(player: BrawlPlayer) -> String:
	if not player.is_grounded():
		if absf(player.speed_z) < BrawlHeroPose.APEX_SPEED:
			frame = 1
		else:
			frame = 0 if player.speed_z > 0.0 else 2
		return "jump"
	if player.heading_x != 0:
		return "run"
	if player.heading_y != 0:
		return "walk_down" if player.heading_y > 0 else "walk_up"
	return "land" if grounded_ticks < BrawlHeroPose.LANDING_TICKS else "idle"
