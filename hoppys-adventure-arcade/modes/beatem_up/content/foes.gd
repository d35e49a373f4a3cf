# Generated from ts-src/modes/beatem_up/content/foes.ts. Edit that file, not this one. [aaef9d14]

@tool
extends RefCounted
class_name BeatemUpContentFoes

# How every enemy and boss takes turns and takes hits, whatever its row says.

## 0.8 s from an encounter's start to its first telegraph.
const OPENING_TICKS: int = 48
const ARRIVAL_GAP_TICKS: int = 36
const WAVE_GAP_TICKS: int = 70
## No two wind-ups start closer together than this.
const TELEGRAPH_GAP_TICKS: int = 22
## An enemy that cannot get into position gives its turn up.
const TURN_TICKS: int = 200
const AIM_SLACK_PX: float = 14.0
## An attacker stands at least this far inside the screen.
const IN_VIEW_PX: float = 24.0
const STRIKE_POSE_TICKS: int = 12

const SPACING_X_PX: float = 52.0
const SPACING_Y_PX: float = 30.0
## Overlapping enemies separate faster than any walks, so that walking cannot undo it.
const SEPARATION_SPEED: float = 3.5
## The lanes, measured from Hoppy's, in which the first, second and later enemies on one side wait.
static var WAITING_LANES_PX: Array[float] = [-52.0, 58.0, 0.0, -100.0, 104.0, 24.0]
const WAITING_ROW_PX: float = 34.0
const WAITING_PACE: float = 0.6
const LANE_PACE: float = 0.8
## A bigger difference than this between the two sides of Hoppy sends an enemy across.
const SIDE_IMBALANCE: int = 1
## With less street than this on one side of Hoppy, enemies take the other.
const SIDE_SPACE_PX: float = 90.0
const WALK_IN_SPEED: float = 3.0

const STAGGER_TICKS: int = 24
const STUN_TICKS: int = 56
const DOWNED_TICKS: int = 36
const RISING_TICKS: int = 26
const DEFEATED_TICKS: int = 36
const DORMANT_TICKS: int = 130
const SLIDE_DRAG: float = 0.8
const SPLIT_OFFSET_PX: float = 34.0

## Hits that an enemy takes in the air before it falls out of reach.
const MAX_JUGGLES: int = 3
const JUGGLE_LIFT_SPEED: float = 5.5
const WALL_BOUNCE_SHARE: float = 0.55
const WALL_BOUNCE_LIFT_SPEED: float = 6.0
## A landing faster than this bounces.
const BOUNCE_SPEED: float = 5.0
const BOUNCE_SHARE: float = 0.4

# The traits.
const DODGE_ODDS: float = 0.6
const DODGE_TICKS: int = 16
const DODGE_SPEED: float = 4.6
const DODGE_REST_TICKS: int = 170

## Just above the reach of anyone on the ground.
const HOVER_PX: float = 110.0
const SINK_SPEED: float = 6.0
const CLIMB_SPEED: float = 2.0
const HEAL_TICKS: int = 50
const HEAL_REST_TICKS: int = 90
const STEAL_REST_TICKS: int = 180
const PULL_REACH_PX: float = 340.0
const PULL_SPEED: float = 1.4
const HEAL_BOT_BIAS_PX: float = -500.0
const PARRY_BOT_BIAS_PX: float = 120.0

const BOSS_DROP_PX: float = 420.0
const BOSS_ARRIVAL_TICKS: int = 78
## How far from Hoppy a boss flanks and lines up.
const BOSS_STANDOFF_PX: float = 360.0
## A boss picks spots at least this far from the room's edges, so that all of it shows.
const BOSS_INSET_PX: float = 130.0
const BOSS_PURSUIT_GAP_PX: float = 150.0
const BOSS_LEAP_HEIGHT_PX: float = 150.0
const BOSS_FLANK_HEIGHT_PX: float = 110.0
const BOSS_LINE_UP_SPEED: float = 7.5
## Adds are worth points only until a boss has summoned this often, so that they cannot be farmed.
const SCORING_SUMMONS: int = 6
const BOSS_LANES: int = 5
const BOMBARD_LOBS: int = 3
const BOMBARD_GAP_TICKS: int = 34
## How far the safe spot reaches to each side of a sheltering boss.
const SHELTER_PX: float = 120.0
## The most damage that a move outside the combo does to a district boss.
const BOSS_NON_COMBO_DAMAGE: int = 2
const HITS_TO_REEL: int = 4
const REEL_TICKS: int = 36
const ENRAGED_WINDUP_SHARE: float = 0.8
const CORE_REACH_PX: float = 70.0
const CORE_LANE_PX: float = 44.0
const PHASE_CHANGE_TICKS: int = 70

const ALLY_SPEED: float = 4.2
const ALLY_GAP_PX: float = 150.0
const ALLY_OFFER_TICKS: int = 26
const ALLY_GIVE_TICKS: int = 40
