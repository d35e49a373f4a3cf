# Generated from ts-src/shell/input/run_input.ts. Edit that file, not this one. [9b855a83]

## What the whole window needs to know of a run's input. It is apart from `InputDevices`, which the hub need not compile.
@abstract
extends Node
class_name RunInput

## That of the run on the screen.
static var current: RunInput = null

## Whether the game takes taps and drags.
var is_pointing: bool = false

## Whether presses reach the game, and not a menu.
@abstract
func is_live() -> bool

## Whether several people are playing just now, each with a device of their own.
@abstract
func is_shared_play() -> bool
