# Generated from ts-src/modes/beatem_up/content/districts/reader.ts. Edit that file, not this one. [00ccb0ab]

# A mistake in a scene.
# interface NodeProblem {
#   /** The path from the scene's root, which is `.` itself. */
#   node: string;
#   cause: string;
# }

# A node, and where it is in its scene.
# interface Found {
#   node: SceneNode;
#   path: string;
# }

# NO_TRANSLATE
## Reads a district from its scene: for the game, for Node, and for the editor's warnings.
@tool
extends RefCounted
class_name BrawlDistrictReader

var problems: Array[Dictionary] = []
var pickup_count: int = 0

var roster: BrawlRoster
func _init(roster: BrawlRoster) -> void:
	self.roster = roster

## Null when it has `problems`.
func read(root: SceneNode, scene_path: String, title: String) -> Variant:
	var found: Dictionary = {"node": root, "path": "."}
	if root.script_path != BeatemUpContentDistrictsFormat.script_of("district"):
		self.report(found, "This is not a district: its root must be a BrawlDistrictNode.")
		return null
	self.check_parents(found, "district")
	var music: String = root.text("music", "")
	if music == "":
		self.report(found, "Choose its music.")
	var boss: Variant = self.row_of(found, "boss", roster.bosses)
	var par_seconds: int = self.whole_in(found, "par_seconds", BeatemUpContentDistrictsFormat.USUAL_PAR_SECONDS, 1, BeatemUpContentDistrictsFormat.MOST_PAR_SECONDS)
	var wind_speed: float = self.amount_in(found, "wind_speed", 0.0, -BeatemUpContentDistrictsFormat.MOST_WIND_SPEED, BeatemUpContentDistrictsFormat.MOST_WIND_SPEED)
	var rooms: Array[Dictionary] = []
	var left_px: float = 0.0
	for room: Dictionary in BrawlDistrictReader.children_of(found, "room"):
		rooms.append(self.read_room(room, left_px))
		left_px += rooms[rooms.size() - 1].width_px
	if rooms.is_empty():
		self.report(found, "A district needs at least one room.")
	if boss == null or not problems.is_empty():
		return null
	var name: String = JsText.split(JsText.split(scene_path, "/").back(), ".")[0]
	return {"name": name, "title": title, "scene_path": scene_path, "music": music, "boss": boss, "par_seconds": par_seconds, "wind_speed": wind_speed, "rooms": rooms}

static func children_of(parent: Dictionary, part: String) -> Array[Dictionary]:
	var script_path: String = BeatemUpContentDistrictsFormat.script_of(part)
	return Array((parent.node as SceneNode).children.filter(func(node: SceneNode) -> bool: return node.script_path == script_path).map(func(node: SceneNode) -> Dictionary: return BrawlDistrictReader.found_in(parent, node)), TYPE_DICTIONARY, &"", null)

static func found_in(parent: Dictionary, node: SceneNode) -> Dictionary:
	return {"node": node, "path": node.name if parent.path == "." else str(parent.path) + "/" + node.name}

## To a hundredth of a pixel, which undoes what the scene's 32 bits have rounded.
static func tidy(length_px: float) -> float:
	return roundi(length_px * 100.0) / 100.0

func read_room(found: Dictionary, left_px: float) -> Dictionary:
	var width: int = self.whole_in(found, "width", BeatemUpContentDistrictsFormat.USUAL_WIDTH, BeatemUpContentDistrictsFormat.LEAST_WIDTH, BeatemUpContentDistrictsFormat.MOST_WIDTH)
	var room: Dictionary = {
		"title": (found.node as SceneNode).text("title", ""),
		"left_px": left_px,
		"width_px": BrawlDistrictReader.tidy(width / BeatemUpContentDistrictsFormat.ZOOM),
		"backdrop": (found.node as SceneNode).text("backdrop", ""),
		"waves": Array(JsArray.map(BrawlDistrictReader.children_of(found, "wave"), func(wave: Dictionary) -> Dictionary: return self.read_wave(wave, width)), TYPE_DICTIONARY, &"", null),
		"hazards": [] as Array[Dictionary],
		"props": [] as Array[Dictionary],
		"pickups": [] as Array[Dictionary],
	}
	if JsText.trim(room.title) == "":
		self.report(found, "Give the room a title.")
	for prop: Dictionary in BrawlDistrictReader.children_of(found, "prop"):
		self.read_prop(prop, room, width)
	for pickup: Dictionary in BrawlDistrictReader.children_of(found, "pickup"):
		self.read_pickup(pickup, room, width)
	for hazard: Dictionary in BrawlDistrictReader.children_of(found, "hazard"):
		self.read_hazard(hazard, room)
	return room

func read_wave(found: Dictionary, width: int) -> Dictionary:
	var nodes: Array[Dictionary] = BrawlDistrictReader.children_of(found, "spawn")
	if nodes.is_empty():
		self.report(found, "A wave needs at least one enemy: add a spawn to it.")
	var spawns: Array[Dictionary] = []
	for spawn: Dictionary in nodes:
		var enemy: Variant = self.row_of(spawn, "enemy", roster.enemies)
		var place: Variant = (self.place_of(spawn, width) as Variant) if (spawn.node as SceneNode).is_on("is_placed") else null
		if enemy != null:
			spawns.append({"enemy": enemy, "place": place})
	var at_once: int = self.whole_in(found, "at_once", BeatemUpContentDistrictsFormat.USUAL_AT_ONCE, 1, BeatemUpContentCatalog.MAX_ENEMIES)
	var has_ally: bool = (found.node as SceneNode).text("ally", BeatemUpContentDistrictsFormat.NO_ALLY) != BeatemUpContentDistrictsFormat.NO_ALLY
	return {"spawns": spawns, "at_once": at_once, "ally": self.row_of(found, "ally", roster.allies) if has_ally else null}

func read_prop(found: Dictionary, room: Dictionary, width: int) -> void:
	var prop: Variant = self.row_of(found, "prop", roster.props)
	var has_drop: bool = (found.node as SceneNode).text("drop", BeatemUpContentDistrictsFormat.RANDOM_DROP) != BeatemUpContentDistrictsFormat.RANDOM_DROP
	var drop: Variant = self.row_of(found, "drop", roster.loot) if has_drop else null
	var parts: Dictionary = self.place_of(found, width)
	var x: float = parts.x
	var y: float = parts.y
	if prop != null:
		(room.props as Array).append({"prop": prop, "x": x, "y": y, "drop": drop})

func read_pickup(found: Dictionary, room: Dictionary, width: int) -> void:
	var item: Variant = self.row_of(found, "item", roster.loot)
	var parts: Dictionary = self.place_of(found, width)
	var x: float = parts.x
	var y: float = parts.y
	if item != null:
		(room.pickups as Array).append({"item": item, "x": x, "y": y})
	pickup_count += 1
	if pickup_count > BeatemUpContentDistrictsFormat.MOST_PICKUPS:
		self.report(found, "A district has room for " + str(BeatemUpContentDistrictsFormat.MOST_PICKUPS) + " pickups. Make this one a prop's drop.")

func read_hazard(found: Dictionary, room: Dictionary) -> void:
	var hazard: Variant = self.row_of(found, "hazard", roster.hazards)
	if hazard == null:
		return
	(room.hazards as Array).append(hazard)
	var source: Variant = Js.field(hazard, "prop")
	if source != null and not (room.props as Array).any(func(placement: Dictionary) -> bool: return is_same(placement.prop, source)):
		self.report(found, "This hazard comes from a " + str(source.name) + ", and the room has none.")

## A part anywhere but in its own kind of parent would be left out of the game without a word.
func check_parents(parent: Dictionary, parent_part: String) -> void:
	for node: SceneNode in (parent.node as SceneNode).children:
		var found: Dictionary = BrawlDistrictReader.found_in(parent, node)
		var found_2: Variant = null
		for each: String in BeatemUpContentDistrictsFormat.PARTS:
			if BeatemUpContentDistrictsFormat.script_of(each) == node.script_path:
				found_2 = each
				break
		var part: Variant = found_2
		if part == "district":
			self.report(found, "A district must be the root of its own scene.")
		elif part != null and BeatemUpContentDistrictsFormat.PARENTS[part] != parent_part:
			self.report(found, "A " + JsText.from(part, "undefined") + " must be a child of a " + str(BeatemUpContentDistrictsFormat.PARENTS[part]) + ".")
		self.check_parents(found, part if part != null else "")

func row_of(found: Dictionary, property: String, table: Array) -> Variant:
	var name: String = (found.node as SceneNode).text(property, "")
	var row: Variant = JsArray.find(table, func(each: Variant) -> bool: return each.name == name)
	if row != null:
		return row
	var cause: String = "" if name == "" else "The campaign has no " + Words.quoted(name) + ". "
	self.report(found, cause + "Choose its " + property + " from the list.")
	return null

func place_of(found: Dictionary, width: int) -> Dictionary:
	var parts: Array[float] = (found.node as SceneNode).vector("position", 0.0)
	var x: float = parts[0]
	var y: float = parts[1]
	if not (x >= 0.0 and x <= width):
		self.report(found, "It is outside its room: x must be from 0 to " + str(width) + ".")
	elif not (y >= BeatemUpContentDistrictsFormat.BAND_TOP and y <= BeatemUpContentDistrictsFormat.BAND_BOTTOM):
		self.report(found, "It is off the street: y must be from " + JsNumber.text(BeatemUpContentDistrictsFormat.BAND_TOP) + " to " + JsNumber.text(BeatemUpContentDistrictsFormat.BAND_BOTTOM) + ".")
	else:
		return {
			"x": BrawlDistrictReader.tidy(x / BeatemUpContentDistrictsFormat.ZOOM),
			"y": BrawlDistrictReader.tidy((y - BeatemUpContentDistrictsFormat.BAND_TOP) / BeatemUpContentDistrictsFormat.DEPTH_ZOOM),
		}
	return {"x": 0.0, "y": 0.0}

func whole_in(found: Dictionary, property: String, usual: int, least: int, most: int) -> int:
	return Js.trunc(self.amount_in(found, property, usual, least, most))

func amount_in(found: Dictionary, property: String, usual: float, least: float, most: float) -> float:
	var amount: float = (found.node as SceneNode).amount(property, usual)
	var type: String = (found.node as SceneNode).type_of(property)
	if (type == "" or type == "float") and amount >= least and amount <= most:
		return amount
	self.report(found, "Its " + property + " must be a number from " + JsNumber.text(least) + " to " + JsNumber.text(most) + ".")
	return usual

func report(found: Dictionary, cause: String) -> void:
	problems.append({"node": found.path, "cause": cause})
