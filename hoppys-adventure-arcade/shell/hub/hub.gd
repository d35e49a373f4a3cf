# Generated from ts-src/shell/hub/hub.ts. Edit that file, not this one. [2cb01a93]

## The arcade hall: a cabinet for each game that the manifests name, and a way out.
extends Control
class_name Hub

## Stands in for a game whose manifest names no cabinet scene.
@export
var plain_cabinet: PackedScene = null
var cabinets: Array[Cabinet] = []

@onready
var row: Control = self.get_node("%Cabinets")
@onready
var quit_button: Button = self.get_node("%Quit")
@onready
var settings_button: Button = self.get_node("%Settings")
@onready
var game_title: Label = self.get_node("%GameTitle")
@onready
var tagline: Label = self.get_node("%Tagline")

func _ready() -> void:
	var routes: Routes = Manifests.load_routes()
	for manifest: ModeManifest in routes.manifests:
		if manifest == Hub.shown_game(manifest.cabinet, routes):
			self.add_cabinet(manifest)
	quit_button.visible = not Platform.current.is_browser()
	self.link_focus()
	for button: Button in [settings_button, quit_button]:
		button.gui_input.connect(func(event: InputEvent) -> void: MenuList.focus_on_hover(button, event))
	self.first_focus(routes).grab_focus()

func _notification(what: int) -> void:
	if Overlay.current == null and Navigator.is_back_press(what):
		self.corner_button().grab_focus()

func _unhandled_input(event: InputEvent) -> void:
	# An extra Escape after leaving a game must not quit.
	if event.is_action_pressed("ui_cancel"):
		self.corner_button().grab_focus()

func open_settings() -> void:
	SettingsScreen.open(self)

func quit_game() -> void:
	Navigator.quit(0)

## Of the routes that share a cabinet, the one that it shows: the first that is built, or else the first.
static func shown_game(cabinet_name: String, routes: Routes) -> ModeManifest:
	var face: ModeManifest = null
	for manifest: ModeManifest in routes.manifests:
		if manifest.cabinet != cabinet_name:
			continue
		if manifest.is_playable():
			return manifest
		if face == null:
			face = manifest
	return face

func add_cabinet(manifest: ModeManifest) -> void:
	var scene: PackedScene = plain_cabinet if manifest.cabinet_path == "" else load(manifest.cabinet_path)
	if scene == null:
		return
	var cabinet: Cabinet = scene.instantiate()
	cabinet.manifest = manifest
	cabinet.gui_input.connect(func(event: InputEvent) -> void: MenuList.focus_on_hover(cabinet, event))
	cabinet.focus_entered.connect(func() -> void: self.show_game(cabinet, manifest))
	cabinet.pressed.connect(func() -> void: self.enter(cabinet, manifest))
	row.add_child(cabinet)
	cabinets.append(cabinet)

func link_focus() -> void:
	var count: int = cabinets.size()
	for index: int in range(count):
		var cabinet: Cabinet = cabinets[index]
		cabinet.focus_neighbor_left = cabinets[posmod(index - 1, count)].get_path()
		cabinet.focus_neighbor_right = cabinets[posmod(index + 1, count)].get_path()
		cabinet.focus_neighbor_top = settings_button.get_path()
		cabinet.focus_neighbor_bottom = self.corner_button().get_path()

func first_focus(routes: Routes) -> Control:
	var last_played: ModeManifest = routes.named(Navigator.last_route)
	for cabinet: Cabinet in cabinets:
		if cabinet.manifest == null:
			continue
		if cabinet.is_switched_on() if last_played == null else cabinet.manifest.cabinet == last_played.cabinet:
			return cabinet
	return self.corner_button()

## Where Back leads: Quit, or Settings where there is no Quit.
func corner_button() -> Button:
	return quit_button if quit_button.visible else settings_button

func show_game(cabinet: Cabinet, manifest: ModeManifest) -> void:
	game_title.text = manifest.cabinet
	tagline.text = manifest.tagline if manifest.is_playable() else self.tr("Coming soon.") + " " + self.tr(manifest.tagline)
	# Any direction leads from Settings and Quit back to where the player was.
	for side: int in range(4):
		settings_button.set_focus_neighbor(side, cabinet.get_path())
		quit_button.set_focus_neighbor(side, cabinet.get_path())

func enter(cabinet: Cabinet, manifest: ModeManifest) -> void:
	if not manifest.is_playable():
		cabinet.refuse()
	elif manifest.menu_path == "":
		manifest.fit(Navigator.next_options.setup)
		Navigator.play(manifest.id)
	else:
		Navigator.open_menu(manifest.id)
