# Generated from ts-src/tests/shell/shell_aisle.ts. Edit that file, not this one. [2772f222]

## A hub with more games than the hall has room for.
extends TestSuite

const GAMES: int = 9

var scratch: DirAccess = DirAccess.create_temp("hoppy aisle")

func before_each() -> void:
	FakePlatform.use().manifests = scratch.get_current_dir()
	for index: int in range(GAMES):
		var fields: String = "\"id\": \"game_" + str(index) + "\", \"title\": \"Moonlit Marathon " + str(index) + "\", \"status\": \"concept\""
		FileAccess.open(FakePlatform.use().manifests.path_join(str(index) + ".json"), FileAccess.WRITE).store_string(
			"{" + fields + "}",
		)

func after_each() -> void:
	FakePlatform.use().manifests = Platform.new().manifests_folder()
	Navigator.last_route = ""

func test_the_hub_reopens_with_the_last_game_in_sight_and_the_keys_wrap_round() -> void:
	var hub: Hub = await self.hub_after("game_8")
	self.check_in_sight(hub, 8)
	await self.tap_key(Key.KEY_RIGHT)
	await self.ticks(50)
	self.check_in_sight(hub, 0)

func test_an_arrow_shows_where_there_is_more_and_a_click_on_it_leads_there() -> void:
	var hub: Hub = await self.hub_after("game_0")
	var earlier: Button = hub.get_node("Earlier")
	var later: Button = hub.get_node("Later")
	self.equal([earlier.visible, later.visible], [false, true], "the arrows at the start of the row")
	devices.click(later.get_global_rect().get_center())
	await self.ticks(15)
	self.check_in_sight(hub, 4)
	self.equal([earlier.visible, later.visible], [true, true], "the arrows in the middle")

func hub_after(route: String) -> Hub:
	Navigator.last_route = route
	var hub: Hub = self.open_scene(Navigator.HUB_PATH)
	await self.frames(2)
	return hub

func check_in_sight(hub: Hub, index: int) -> void:
	var area: Rect2 = hub.cabinets[index].get_global_rect()
	self.check(hub.cabinets[index].has_focus(), "cabinet " + str(index) + " has the focus")
	self.check(area.position.x >= 188.0 and area.end.x <= 1092.0, "cabinet " + str(index) + " is clear of both ends")
