# Generated from ts-src/modes/beatem_up/bot/room_trial.ts. Edit that file, not this one. [98a05270]

# interface TrialRun {
#   run_seed: int;
#   result: 'won' | 'lost' | 'unfinished';
#   ticks: int;
#   /** The threat that took each heart. */
#   hurt_by: string[];
# }

## A bot's tries at one room, each from full health and with no weapon.
@tool
extends RefCounted
class_name BrawlRoomTrial

const RUNS: int = 50
## Five minutes.
const LONGEST_TICKS: int = 18000

## `setup.start` names the room, and `bot_name` is one of `Bot.NAMES`.
var setup: RunSetup
var campaign: BrawlCampaign
var bot_name: String
func _init(setup: RunSetup, campaign: BrawlCampaign, bot_name: String) -> void:
	self.setup = setup
	self.campaign = campaign
	self.bot_name = bot_name

## Plays until the gate opens, the boss falls, Hoppy is beaten or the time is up.
func play(run_seed: int, longest_ticks: int = BrawlRoomTrial.LONGEST_TICKS) -> Dictionary:
	var setup: RunSetup = self.setup.copy()
	setup.run_seed = run_seed
	var world: BrawlWorld = BrawlWorld.new(setup, campaign)
	var bot: Bot = BrawlBots.make(world, bot_name, 0, run_seed)
	var run: Dictionary = {"run_seed": run_seed, "result": "unfinished", "ticks": 0, "hurt_by": [] as Array[String]}
	for _tick: int in range(longest_ticks):
		world.step([bot.next_frame()])
		if world.flow.is_fighting() and not world.encounter.is_gate_open:
			continue
		run.result = "won" if world.leader().hp > 0 else "lost"
		break
	run.ticks = world.tick
	for event: Dictionary in world.take_events():
		if event.type == "hurt":
			(run.hurt_by as Array).append(event.by)
	return run
