# Generated from ts-src/studio/captures/capture_settings.ts. Edit that file, not this one. [ffeb52af]

## Stills of the settings, the records, the credits, and what the accessibility settings do.
extends StagedSuite

func test_pages() -> void:
	for page: String in StagedSuite.SETTINGS_PAGES:
		await self.open_screen(page)
		if page != "General":
			await self.tap_key(Key.KEY_DOWN)
		await self.still("settings/" + page.to_lower())
	for screen: String in ["menu", "records"]:
		await self.open_screen(screen)
		await self.still("settings/" + screen)

func test_credits() -> void:
	await self.open_screen("credits")
	for page: String in ["credits", "credits_fonts", "credits_components", "credits_licences"]:
		await self.frames(4)
		await self.still("settings/" + page)
		await self.tap_key(Key.KEY_RIGHT)

func test_large_text_and_extra_hearts() -> void:
	self.launch()
	Saves.settings.change("text_size", 130)
	Saves.settings.change("extra_hearts", 5)
	for screen: String in ["hub", "menu", "Controller", "credits", "story", "pause"]:
		await self.open_screen(screen)
		await self.still("settings/large_" + screen.to_lower())
	paused = false
	self.scene("1-1").hold(200)
	self.folder().tell("progress.json was not saved: the disk is full or failing. You can play on.")
	await self.still("settings/large_play")
