# Generated from ts-src/core/scenes/scene_source.ts. Edit that file, not this one. [ec8a90d9]

## Where pure code gets the project's scenes from.
@tool
@abstract
extends RefCounted
class_name SceneSource

## The root of the scene at a `res://` path, or null when there is none.
@abstract
func read(path: String) -> SceneNode
