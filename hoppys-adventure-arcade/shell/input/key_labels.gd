# Generated from ts-src/shell/input/key_labels.ts. Edit that file, not this one. [65eebe64]

## Names the controls of one player's device.
@tool
@abstract
extends RefCounted
class_name KeyLabels

## The action's key or button; empty when there is no device.
@abstract
func label(action: String) -> String
