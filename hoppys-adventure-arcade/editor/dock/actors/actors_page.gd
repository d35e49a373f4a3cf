# Generated from ts-src/editor/dock/actors/actors_page.ts. Edit that file, not this one. [b28a7f46]

## Lists a campaign's actors, and an actor's attacks and clips.
@tool
extends DockPage
class_name DockActorsPage

@onready
var campaigns: OptionButton = self.get_node("%Campaigns")
@onready
var actors: Tree = self.get_node("%Cast")
@onready
var previews: ItemList = self.get_node("%Previews")
@onready
var player: DockPlayer = self.get_node("%Player")
var cast: DockCast = null
var clips: DockActorClips = null
var actor_title: String = ""
var preview_title: String = ""
var is_outdated: bool = true

func set_up() -> void:
	campaigns.item_selected.connect(func(_index: int) -> void: self.list_actors())
	actors.item_selected.connect(func() -> void: self.list_previews(0))
	previews.item_selected.connect(func(index: int) -> void: self.open_preview(index, 0))
	EditorInterface.get_resource_filesystem().filesystem_changed.connect(outdate)

func refresh() -> void:
	if not is_outdated:
		return
	is_outdated = false
	var selected: int = maxi(0, campaigns.selected)
	campaigns.clear()
	for campaign: BrawlCampaign in BrawlCampaigns.blanks():
		campaigns.add_item(campaign.title.capitalize())
	campaigns.select(mini(selected, campaigns.item_count - 1))
	self.list_actors()

## A build or a bake may have changed any row or sheet.
func outdate() -> void:
	is_outdated = true
	refresh_if_shown.call_deferred()

## Keeps the selection, if the campaign has an actor of that title.
func list_actors() -> void:
	var cast: DockCast = DockCast.new(BrawlCampaigns.blanks()[campaigns.selected])
	var selected: int = maxi(0, cast.actors.find_custom(func(actor: Dictionary) -> bool: return actor.title == actor_title))
	self.cast = cast
	actors.clear()
	var root: TreeItem = actors.create_item()
	for index: int in range(cast.actors.size()):
		var actor: Dictionary = cast.actors[index]
		if index == 0 or actor.group != cast.actors[index - 1].group:
			var heading: TreeItem = root.create_child()
			heading.set_text(0, actor.group)
			heading.set_selectable(0, false)
			heading.set_custom_color(0, DockStyle.colour("font_placeholder"))
		var item: TreeItem = (root.get_child(-1) as TreeItem).create_child()
		item.set_text(0, actor.title)
		item.set_metadata(0, index)
		if index != selected:
			continue
		actors.set_block_signals(true)
		item.select(0)
		actors.set_block_signals(false)
	actors.scroll_to_item(actors.get_selected() if selected > 0 else root.get_first_child())
	self.list_previews(player.tick)

func selected_actor() -> Dictionary:
	return cast.actors[actors.get_selected().get_metadata(0)]

## Keeps the selection too, so that one clip can be compared from actor to actor.
func list_previews(tick: int) -> void:
	var actor: Dictionary = self.selected_actor()
	var clips: DockActorClips = cast.load_clips(actor)
	self.clips = clips
	actor_title = actor.title
	previews.clear()
	if clips.by_name.size() == 0:
		player.open(null, ["There is no sheet named " + str(actor.sheet) + "."], 0)
		return
	for attack: Dictionary in actor.attacks:
		self.add_preview(attack.title, "CollisionShape2D", "An attack")
	for name: String in clips.by_name.keys():
		self.add_preview(name, "SpriteFrames", "A clip of the sheet")
	var titles: Array[String] = Array(range(previews.item_count).map(func(index: int) -> String: return previews.get_item_text(index)), TYPE_STRING, &"", null)
	var selected: int = maxi(0, titles.find(preview_title))
	previews.select(selected)
	previews.ensure_current_is_visible()
	self.open_preview(selected, tick)

func add_preview(title: String, icon: String, kind: String) -> void:
	previews.set_item_tooltip(previews.add_item(title, DockStyle.icon(icon)), kind + ": " + title)

func open_preview(index: int, tick: int) -> void:
	var actor: Dictionary = self.selected_actor()
	preview_title = previews.get_item_text(index)
	var preview: DockPreview = (actor.attacks[index].make_preview as Callable).call(clips, cast.campaign) if index < (actor.attacks as Array).size() else DockPreview.of_clip(clips, preview_title)
	player.open(
		preview,
		Array(([actor.facts] + preview.facts as Array).filter(func(fact: String) -> bool: return fact != ""), TYPE_STRING, &"", null),
		tick,
	)
