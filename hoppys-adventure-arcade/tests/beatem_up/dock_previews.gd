# Generated from ts-src/tests/beatem_up/dock_previews.ts. Edit that file, not this one. [e1aedb17]

## What the editor's dock says of each actor is what the rules do.
extends BrawlSuite

const NEVER: int = 1000000
static var ENEMY_CLIPS: Dictionary = {
	BrawlEnemy.State.WINDING_UP: "windup",
	BrawlEnemy.State.STRIKING: "attack",
	BrawlEnemy.State.RECOVERING: "idle",
	BrawlEnemy.State.STUNNED: "stunned",
}
func test_every_actor_has_a_preview_of_each_attack_and_clip() -> void:
	for campaign: BrawlCampaign in BrawlCampaigns.blanks():
		var cast: DockCast = DockCast.new(campaign)
		var sheets: Array[String] = Array(cast.actors.map(func(actor: Dictionary) -> String: return actor.sheet), TYPE_STRING, &"", null)
		for enemy: Dictionary in campaign.roster.enemies:
			self.check(sheets.has(enemy.sheet), str(enemy.name) + " is listed")
		for actor: Dictionary in cast.actors:
			var clips: DockActorClips = cast.load_clips(actor)
			if not self.check(clips.by_name.size() > 0, str(actor.title) + " has clips"):
				continue
			var previews: Array[DockPreview] = Array(JsArray.map(actor.attacks, func(attack: Dictionary) -> DockPreview: return (attack.make_preview as Callable).call(clips, campaign)), TYPE_OBJECT, &"RefCounted", DockPreview)
			for name: String in clips.by_name.keys():
				previews.append(DockPreview.of_clip(clips, name))
			for preview: DockPreview in previews:
				var fits: bool = preview.spans.all(func(span: Dictionary) -> bool: return span.start + span.ticks <= preview.moments.size())
				self.check(fits and preview.bounds.has_area(), "the previews of " + str(actor.title) + " are whole")

func test_a_jab_is_active_on_the_tick_that_it_hits() -> void:
	var run: BrawlArena = self.arena()
	run.dummy()
	run.tap("attack")
	run.until_event("hit")
	var cast: DockCast = DockCast.new(BrawlCampaigns.blanks()[0])
	var value: Callable = cast.actors[0].attacks[0].make_preview
	var jab: DockPreview = value.call(cast.load_clips(cast.actors[0]), cast.campaign)
	self.equal(
		jab.spans.map(func(span: Dictionary) -> int: return span.ticks),
		[7, 1, 8],
		"the start-up, active and recovery ticks",
	)
	self.equal(jab.spans[1].start, run.hero.state_ticks, "the active tick")
	self.equal([(jab.moments[7].clip as Clip).name, jab.moments[7].frame], ["step1", 1], "the pose")
	self.near((jab.moments[7].areas as BrawlAreaList).outlines[0].get(0).x, 92.0 * 1.6, 0.01, "the reach, on the screen")
	self.equal([jab.frame_start_from(0, 1), jab.frame_start_from(0, -1)], [6, 10], "the next frame and the last")

func test_each_enemy_attacks_as_its_preview_does() -> void:
	for route: String in BrawlSuite.ROUTES:
		self.route = route
		for spec: Dictionary in self.arena().world.campaign.enemies:
			self.compare_enemy(spec)

func test_each_boss_attacks_as_its_preview_does() -> void:
	for route: String in BrawlSuite.ROUTES:
		self.route = route
		for spec: Dictionary in self.arena().world.campaign.bosses:
			for step: Dictionary in JsArray.flat_map(spec.phases, func(phase: Dictionary) -> Array[Dictionary]: return phase.routine):
				if "threat" in step:
					self.compare_boss(spec, step)

func test_a_code_editor_gets_a_path_with_spaces_as_one_argument() -> void:
	var args: Array[String] = DockCodeEditor.arguments_for("{project}  \"--go to\" {file}:{line}:{col}", "/my game", "a.ts", 7)
	self.equal(args, ["/my game", "--go to", "/my game/a.ts:7:1"], "the arguments")
	self.equal(DockCodeEditor.arguments_for("", "/my game", "a.ts", 7), ["/my game/a.ts"], "those of no flags")

static func every_clip() -> DockActorClips:
	var sheet: SpriteFrames = SpriteFrames.new()
	for row: Dictionary in BeatemUpViewActorsClipNames.ACTOR_CLIPS:
		sheet.add_animation(row.name)
		sheet.add_frame(row.name, PlaceholderTexture2D.new())
	return DockActorClips.new([sheet])

func compare_enemy(spec: Dictionary) -> void:
	var preview: DockEnemyPreview = DockEnemyPreview.new(every_clip(), spec)
	var run: BrawlArena = self.arena()
	run.hero.safe_ticks = NEVER
	var enemy: BrawlEnemy = run.enemy(spec.name, -spec.strike_px)
	var start_x: float = enemy.x
	enemy.facing = 1
	BrawlEnemyAttack.wind_up(run.world, enemy, run.hero)
	var recovery: Dictionary = preview.spans[2]
	for tick: int in range(recovery.start + recovery.ticks):
		if not self.equal((preview.moments[tick].clip as Clip).name, ENEMY_CLIPS.get(enemy.state, ""), str(spec.name) + " at " + str(tick)):
			return
		if not self.compare_areas(run, preview, tick, start_x, spec.name):
			return
		run.hold(1)
	self.check(enemy.state == BrawlEnemy.State.WAITING, str(spec.name) + " has recovered")

## As far as the first live tick, since a wall may cut a dash short.
func compare_boss(spec: Dictionary, step: Dictionary) -> void:
	var clips: DockActorClips = every_clip()
	var preview: DockBossPreview = DockBossPreview.new(clips, step)
	var run: BrawlArena = self.arena("1-3")
	run.hero.safe_ticks = NEVER
	var boss: BrawlBossBase = run.boss()
	boss.spec = JsRecord.merged([spec, {"phases": [JsRecord.merged([spec.phases[0], {"routine": [step] as Array[Dictionary]}])] as Array[Dictionary]}])
	boss.place(run.hero.x - BeatemUpContentFoes.BOSS_STANDOFF_PX, run.hero.y)
	boss.pause(run.world, 0, boss.pose)
	run.stand(run.hero.x - run.world.encounter.left(), run.hero.y)
	var start_x: float = boss.x
	for tick: int in range(1, step.threat.warn_ticks + 1):
		run.hold(1)
		var clip: String = clips.first_of(BeatemUpViewActorsBossClips.OF_POSE[boss.pose]).name
		if not self.equal((preview.moments[tick].clip as Clip).name, clip, str(step.threat.name) + " at " + str(tick)):
			return
		if not self.compare_areas(run, preview, tick, start_x, step.threat.name):
			return

## The first mark's outline, from where the foe started.
func compare_areas(run: BrawlArena, preview: DockPreview, tick: int, start_x: float, name: String) -> bool:
	var areas: BrawlAreaList = BrawlAreaList.new()
	for warning: BrawlWarning in run.world.threats.warnings:
		areas.add_warning(warning)
	if areas.outlines.is_empty():
		return true
	var played: Vector2 = (areas.outlines[0].get(0) - Vector2(start_x * BrawlLens.ZOOM, 0.0))
	var shown: Vector2 = (preview.moments[tick].areas as BrawlAreaList).outlines[0].get(0)
	return self.near(played.distance_to(shown), 0.0, 0.01, "the area of " + name + " at " + str(tick))
