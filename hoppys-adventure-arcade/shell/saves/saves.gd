# Generated from ts-src/shell/saves/saves.ts. Edit that file, not this one. [775ba0bf]

## What the player keeps between launches. Without a `SaveKeeper` in the tree it is the defaults, and no file.
extends RefCounted
class_name Saves

static var settings: Settings = Settings.new()
static var folder: SaveFolder = null
