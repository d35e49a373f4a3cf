# Generated from ts-src/modes/beatem_up/rules/ally.ts. Edit that file, not this one. [b3f8e474]

## A friend who comes on, tosses Hoppy a gift and leaves. Nothing can hit it.
extends BrawlBody
class_name BrawlAlly

## Its row in the campaign's allies.
var row: int = 0
var state: BrawlAlly.State = BrawlAlly.State.AWAY
var state_ticks: int = 0

func call_in(world: BrawlWorld, row: int) -> void:
	var hero: BrawlPlayer = world.leader()
	self.id = world.new_id()
	self.row = row
	# It comes from the side with more street, so that there is room for the gift.
	self.facing = 1 if hero.x > world.camera.centre() else -1
	self.place(world.camera.edge(-self.facing, -BrawlCatalog.OFF_SCREEN_PX), hero.y)
	self.enter(BrawlAlly.State.ARRIVING)
	world.events.cue("ally", self, world.campaign.allies[row].name)

func dismiss() -> void:
	self.enter(BrawlAlly.State.AWAY)

func step(world: BrawlWorld) -> void:
	self.state_ticks += 1
	match self.state:
		BrawlAlly.State.ARRIVING:
			self.x += self.facing * BrawlFoes.ALLY_SPEED
			if self.has_arrived(world):
				self.enter(BrawlAlly.State.OFFERING)
			return
		BrawlAlly.State.OFFERING:
			if self.state_ticks >= BrawlFoes.ALLY_OFFER_TICKS:
				self.give(world)
			return
		BrawlAlly.State.GIVING:
			if self.state_ticks < BrawlFoes.ALLY_GIVE_TICKS:
				return
			self.facing = -self.facing
			self.enter(BrawlAlly.State.LEAVING)
			return
		BrawlAlly.State.LEAVING:
			self.x += self.facing * BrawlFoes.ALLY_SPEED
			if not world.camera.shows(self.x, -BrawlCatalog.OFF_SCREEN_PX):
				self.dismiss()
			return

func sync(tape: Tape) -> void:
	super.sync(tape)
	self.row = tape.whole(self.row)
	self.state = tape.whole(self.state)
	self.state_ticks = tape.whole(self.state_ticks)

func enter(state: BrawlAlly.State) -> void:
	self.state = state
	self.state_ticks = 0

func has_arrived(world: BrawlWorld) -> bool:
	var to_hero_px: float = (world.nearest_player(self).x - self.x) * self.facing
	var past_edge_px: float = (self.x - world.camera.edge(-self.facing, 0.0)) * self.facing
	return to_hero_px <= BrawlFoes.ALLY_GAP_PX and past_edge_px >= BrawlCatalog.OFF_SCREEN_PX

func give(world: BrawlWorld) -> void:
	var spec: Dictionary = world.campaign.allies[self.row]
	world.loot.toss(world, spec.gift, self, self.facing)
	world.events.cue("gift", self, spec.name)
	self.enter(BrawlAlly.State.GIVING)

enum State { AWAY, ARRIVING, OFFERING, GIVING, LEAVING }
