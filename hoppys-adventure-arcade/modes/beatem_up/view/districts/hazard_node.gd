# Generated from ts-src/modes/beatem_up/view/districts/hazard_node.ts. Edit that file, not this one. [2e004609]

## A danger that strikes again and again while its room's waves last.
@tool
extends BrawlPartNode
class_name BrawlHazardNode

## A row of the campaign's `street.ts`, which says where and how often it strikes.
@export
var hazard: String = ""
