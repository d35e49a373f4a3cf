# Generated from ts-src/editor/dock/actors/move_preview.ts. Edit that file, not this one. [f85e365a]

## One of Hoppy's attacks, made on the spot.
@tool
extends DockPreview
class_name DockMovePreview

func _init(clips: DockActorClips, campaign: BrawlCampaign, move: Dictionary) -> void:
	super(clips)
	var player: BrawlPlayer = BrawlPlayer.new(0, campaign, true)
	player.place(DockPreview.START.x, DockPreview.START.y)
	player.state = BrawlPlayer.State.ATTACK
	player.attack.move = move
	player.attack.row = JsArray.index_of(BrawlMoves.SHARED, move)
	if player.is_doing(BrawlMoves.JUMP_KICK):
		player.z = BeatemUpContentHero.LOWEST_KICK_PX

	var contact_tick: int = BrawlMoves.contact_tick(move)
	var recovery_tick: int = contact_tick + move.active_ticks
	var pose: BrawlHeroPose = BrawlHeroPose.new()
	for tick: int in range(maxi(move.ticks, recovery_tick)):
		player.state_ticks = tick
		pose.frame = BrawlHeroPose.PLAYING
		var clip: Clip = clips.first_of([pose.attacking(player), "idle"])
		var areas: BrawlAreaList = BrawlAreaList.new()
		areas.add_player(player)
		self.add(clip, clip.frame_after(tick) if pose.frame == BrawlHeroPose.PLAYING else pose.frame, player, areas)
	self.add_span("Start-up", "warning", 0, contact_tick)
	self.add_span("Active", "error", contact_tick, move.active_ticks)
	self.add_span("Recovery", "accent", recovery_tick, move.ticks - recovery_tick)
	facts = ["Damage " + str(move.damage) + ", " + str(move.reaction)]
	if move.reach_px > 0.0:
		facts.append("Reach " + str(roundi(move.reach_px)) + " px, lane " + str(roundi(move.lane_px)) + " px")
	if player.is_doing(BrawlMoves.JUMP_KICK):
		facts.append("Ends when he lands")
