# Generated from ts-src/modes/beatem_up/view/look.ts. Edit that file, not this one. [42f7faf1]

## The pictures that set one campaign apart. Each has one of these in `scenes/beatem_up/looks/`, under its own name.
extends Resource
class_name BrawlLook

@export
var hero: SpriteFrames = SpriteFrames.new()
## The clips of Hoppy's moves that `hero` does not have.
@export
var hero_moves: SpriteFrames = SpriteFrames.new()
@export
var portrait: Texture2D = null
@export
var hurt_portrait: Texture2D = null
@export
var items: SpriteFrames = SpriteFrames.new()
@export
var props: SpriteFrames = SpriteFrames.new()
@export
var projectiles: SpriteFrames = SpriteFrames.new()
## Added to the shared effects. A clip of the same name takes the shared one's place.
@export
var effects: SpriteFrames = SpriteFrames.new()
@export
var knockout_stamp: Texture2D = null
## The JSON file that lists each baked actor's sheet. It lies in the actors' folder, `actors/`, or beside it.
@export
var actors_manifest: String = ""
## The folder of the rooms' pictures, where `npm run assets:add` bakes a backdrop.
@export
var backdrop_folder: String = ""
@export
var has_wet_road: bool = false
