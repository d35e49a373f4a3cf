# Generated from ts-src/shell/saves/saves.ts. Edit that file, not this one. [88811162]

## What the player keeps between launches.
extends RefCounted
class_name Saves

static var settings: Settings = Settings.new()
