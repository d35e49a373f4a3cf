# Generated from ts-src/shell/menus/result_line.ts. Edit that file, not this one. [0e41f431]

## One line of the result screen: what was counted, how much, and whether that is a new best.
extends HBoxContainer
class_name ResultLine

@onready
var caption: Label = self.get_node("Caption")
@onready
var figure: Label = self.get_node("Figure")
@onready
var best_mark: Label = self.get_node("Best")
