# Generated from ts-src/studio/captures/capture_candy_lan.ts. Edit that file, not this one. [fd28921b]

## Stills of Candy Survival's LAN play.
extends LanSuite

func test_lobby() -> void:
	var lobby: CandyLobby = self.open_lobby()
	lobby.name_field.text = "Ada"
	await self.join(lobby, "localhost:" + str(port))
	self.run(360)
	await self.screenshot("candy-survival/lan_door")
	lobby.host()
	for player_name: String in ["Bo", "Zoë"]:
		self.other_client(player_name)
	self.check(lobby.room_page.visible, "the room is up")
	await self.screenshot("candy-survival/lobby")
