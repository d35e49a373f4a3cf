# Generated from ts-src/shell/saves/saves.ts. Edit that file, not this one. [d3ebcdc3]

## What the player keeps between launches. Without a `SaveKeeper` in the tree it is the defaults, and no file.
@tool
extends RefCounted
class_name Saves

static var settings: Settings = Settings.new()
static var folder: SaveFolder = null
