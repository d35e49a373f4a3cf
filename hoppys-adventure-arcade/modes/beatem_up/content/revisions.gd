# Generated from ts-src/modes/beatem_up/content/revisions.ts. Edit that file, not this one. [362938fb]

# The rules that differ between versions. A rule reads its field here, and never asks for the version.
# interface Revision {
#   version: int;
#   /** Whether joins and leaves are carried out while cards or story pages are up, or wait for the next fight. */
#   seats_change_in_menus: boolean;
# }

## The rules of every released version, so that its replays play as they were recorded.
@tool
extends RefCounted
class_name BrawlRevisions

## The newest is last.
const ALL: Array[Dictionary] = [
	{"version": 2, "seats_change_in_menus": false},
	{"version": BeatemUpContentCatalog.RULES_VERSION, "seats_change_in_menus": true},
]

## The row of this version, or the newest if it has none.
static func numbered(version: int) -> Dictionary:
	for revision: Dictionary in BrawlRevisions.ALL:
		if revision.version == version:
			return revision
	return BrawlRevisions.ALL.back()
