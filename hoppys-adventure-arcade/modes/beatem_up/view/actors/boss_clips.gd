# Generated from ts-src/modes/beatem_up/view/actors/boss_clips.ts. Edit that file, not this one. [cd42baf8]

@tool
extends RefCounted
class_name BeatemUpViewActorsBossClips

## The first clip that the sheet has is shown. Every sheet has the last.
static var OF_POSE: Dictionary = {
	BrawlBossBase.Pose.IDLE: ["idle"] as Array[String],
	BrawlBossBase.Pose.MOVE: ["move"] as Array[String],
	BrawlBossBase.Pose.WIND_UP: ["windup"] as Array[String],
	BrawlBossBase.Pose.LEAP: ["leap", "windup"] as Array[String],
	BrawlBossBase.Pose.LANDED: ["attack"] as Array[String],
	BrawlBossBase.Pose.DASH_WIND_UP: ["dash_windup", "windup"] as Array[String],
	BrawlBossBase.Pose.DASH: ["dash", "attack"] as Array[String],
	BrawlBossBase.Pose.CAST: ["cast", "windup"] as Array[String],
	BrawlBossBase.Pose.EXPOSED: ["exposed", "hurt"] as Array[String],
	BrawlBossBase.Pose.REEL: ["reel", "hurt"] as Array[String],
	BrawlBossBase.Pose.DEFEATED: ["defeat"] as Array[String],
	BrawlBossBase.Pose.RESOLVED: ["resolved", "defeat"] as Array[String],
	BrawlBossBase.Pose.HOVER: ["hover", "move"] as Array[String],
	BrawlBossBase.Pose.SHELTER: ["shelter", "windup"] as Array[String],
}
