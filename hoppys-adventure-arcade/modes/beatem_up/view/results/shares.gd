# Generated from ts-src/modes/beatem_up/view/results/shares.ts. Edit that file, not this one. [fb30c4da]

## How a co-op run's score is shared.
@tool
extends RefCounted
class_name BrawlShares

## Empty unless two players have scored.
static func text(world: BrawlWorld) -> String:
	var first: int = world.seats[0].score.points
	var second: int = world.seats[1].score.points
	if first == 0 or second == 0:
		return ""
	var line: String = TranslationServer.translate("P1 {0} · P2 {1}")
	return line.format([ScoreText.score(first), ScoreText.score(second)])
