# Generated from ts-src/modes/beatem_up/rules/street/ally.ts. Edit that file, not this one. [67d6e391]

## A friend who walks in, tosses Hoppy a gift and leaves. Nothing can hit it.
@tool
extends BrawlBody
class_name BrawlAlly

## Its row in the campaign's allies.
var row: int = 0
var state: State = State.AWAY
var state_ticks: int = 0

func call_in(world: BrawlWorld, spec: Dictionary) -> void:
	var hero: BrawlPlayer = world.leader()
	id = world.new_id()
	row = JsArray.index_of(world.campaign.allies, spec)
	# The ally comes from the side with more street, so that there is room for the gift.
	facing = 1 if hero.x > world.camera.centre() else -1
	self.place(world.camera.edge(-facing, -BeatemUpContentCatalog.OFF_SCREEN_PX), hero.y)
	self.enter(State.ARRIVING)
	world.events.cue("ally", self, spec.name)

func dismiss() -> void:
	self.enter(State.AWAY)

func step(world: BrawlWorld) -> void:
	state_ticks += 1
	match state:
		State.ARRIVING:
			x += facing * BeatemUpContentFoes.ALLY_SPEED
			if self.has_arrived(world):
				self.enter(State.OFFERING)
			return
		State.OFFERING:
			if state_ticks >= BeatemUpContentFoes.ALLY_OFFER_TICKS:
				self.give(world)
			return
		State.GIVING:
			if state_ticks < BeatemUpContentFoes.ALLY_GIVE_TICKS:
				return
			facing = -facing
			self.enter(State.LEAVING)
			return
		State.LEAVING:
			x += facing * BeatemUpContentFoes.ALLY_SPEED
			if not world.camera.shows(x, -BeatemUpContentCatalog.OFF_SCREEN_PX):
				self.dismiss()
			return

func sync(tape: Tape) -> void:
	super.sync(tape)
	row = tape.whole(row)
	state = tape.whole(state)
	state_ticks = tape.whole(state_ticks)

func enter(state: State) -> void:
	self.state = state
	state_ticks = 0

func has_arrived(world: BrawlWorld) -> bool:
	var to_hero_px: float = (world.nearest_player(self).x - x) * facing
	var past_edge_px: float = (x - world.camera.edge(-facing, 0.0)) * facing
	return to_hero_px <= BeatemUpContentFoes.ALLY_GAP_PX and past_edge_px >= BeatemUpContentCatalog.OFF_SCREEN_PX

func give(world: BrawlWorld) -> void:
	var spec: Dictionary = world.campaign.allies[row if row >= 0 else Js.index(row)]
	world.loot.toss(world, spec.gift, self, facing)
	world.events.cue("gift", self, spec.name)
	self.enter(State.GIVING)

enum State {
	AWAY,
	ARRIVING,
	OFFERING,
	GIVING,
	LEAVING,
}
