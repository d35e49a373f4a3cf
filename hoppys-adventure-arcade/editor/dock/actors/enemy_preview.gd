# Generated from ts-src/editor/dock/actors/enemy_preview.ts. Edit that file, not this one. [4933717a]

## An enemy's attack, at a Hoppy who stands at its striking distance.
@tool
extends DockThreatPreview
class_name DockEnemyPreview

func _init(clips: DockActorClips, enemy: Dictionary) -> void:
	super(clips, enemy.attack)
	var threat: Dictionary = enemy.attack
	var mark: BrawlWarning = self.mark(enemy.strike_px if enemy.aim == "lob" else BrawlEnemyAttack.mark_offset_px(enemy))
	var release_tick: int = mark.release_tick()
	# What is thrown no longer holds up its thrower.
	var held_ticks: int = 0 if threat.flight_ticks > 0 else threat.live_ticks + 1
	var recovery_tick: int = release_tick + maxi(held_ticks, BeatemUpContentFoes.STRIKE_POSE_TICKS)
	var is_stunned: bool = (enemy.traits as Array).has("reckless")
	var recovery_ticks: int = BeatemUpContentFoes.STUN_TICKS if is_stunned else enemy.recovery_ticks
	self.add_span("Stunned" if is_stunned else "Recovery", "accent", recovery_tick, recovery_ticks)
	facts.append_array(["Attacks from " + str(roundi(enemy.strike_px)) + " px", "Then rests " + str(enemy.rest_ticks) + " ticks"])

	while moments.size() < recovery_tick + recovery_ticks or self.has_marks():
		var tick: int = moments.size()
		var clip: String = "windup" if tick < release_tick else "attack"
		if tick >= recovery_tick:
			clip = "stunned" if is_stunned else "idle"
		self.add_tick([clip, "move"], DockPreview.body_at(mark.live_x() - mark.x))
