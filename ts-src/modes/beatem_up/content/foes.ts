/** How every enemy and boss takes turns and takes hits, whatever its row says. */
export class BrawlFoes extends RefCounted {
  /** 0.8 s from an encounter's start to its first telegraph. */
  static readonly OPENING_TICKS: int = 48;
  static readonly ARRIVAL_GAP_TICKS: int = 36;
  static readonly WAVE_GAP_TICKS: int = 70;
  /** No two wind-ups start closer together than this. */
  static readonly TELEGRAPH_GAP_TICKS: int = 22;
  /** An enemy that cannot get into position gives its turn up. */
  static readonly TURN_TICKS: int = 200;
  static readonly AIM_SLACK_PX: float = 14.0;
  /** An attacker stands at least this far inside the screen. */
  static readonly IN_VIEW_PX: float = 24.0;
  static readonly STRIKE_POSE_TICKS: int = 12;

  static readonly SPACING_X_PX: float = 52.0;
  static readonly SPACING_Y_PX: float = 30.0;
  /** Faster than anyone walks, so that walking cannot undo it. */
  static readonly PARTING_SPEED: float = 3.5;
  /** Where the first, second and later enemies on one side of Hoppy wait, from his lane. */
  static readonly WAITING_LANES_PX: float[] = [-52.0, 58.0, 0.0, -100.0, 104.0, 24.0];
  static readonly WAITING_ROW_PX: float = 34.0;
  static readonly WAITING_PACE: float = 0.6;
  static readonly LANE_PACE: float = 0.8;
  /** A bigger difference than this between the two sides of Hoppy sends an enemy across. */
  static readonly SIDE_IMBALANCE: int = 1;
  /** With less street than this on one side of Hoppy, enemies take the other. */
  static readonly ELBOW_ROOM_PX: float = 90.0;
  static readonly WALK_IN_SPEED: float = 3.0;

  static readonly STAGGER_TICKS: int = 24;
  static readonly STUN_TICKS: int = 56;
  static readonly DOWNED_TICKS: int = 36;
  static readonly RISING_TICKS: int = 26;
  static readonly DEFEATED_TICKS: int = 36;
  static readonly DORMANT_TICKS: int = 130;
  static readonly SLIDE_DRAG: float = 0.8;
  static readonly SPLIT_OFFSET_PX: float = 34.0;

  /** Hits that an enemy takes in the air before it falls out of reach. */
  static readonly MAX_JUGGLES: int = 3;
  static readonly JUGGLE_LIFT_SPEED: float = 5.5;
  static readonly WALL_BOUNCE_SHARE: float = 0.55;
  static readonly WALL_BOUNCE_LIFT_SPEED: float = 6.0;
  /** A landing faster than this bounces. */
  static readonly BOUNCE_SPEED: float = 5.0;
  static readonly BOUNCE_SHARE: float = 0.4;

  static readonly DODGE_ODDS: float = 0.6;
  static readonly DODGE_TICKS: int = 16;
  static readonly DODGE_SPEED: float = 4.6;
  static readonly DODGE_REST_TICKS: int = 170;

  /** Just above the reach of anyone on the ground. */
  static readonly HOVER_PX: float = 110.0;
  static readonly SINK_SPEED: float = 6.0;
  static readonly CLIMB_SPEED: float = 2.0;
  static readonly HEAL_TICKS: int = 50;
  static readonly HEAL_REST_TICKS: int = 90;
  static readonly STEAL_REST_TICKS: int = 180;
  static readonly PULL_REACH_PX: float = 340.0;
  static readonly PULL_SPEED: float = 1.4;

  static readonly BOSS_DROP_PX: float = 420.0;
  static readonly BOSS_ARRIVAL_TICKS: int = 78;
  /** How far from Hoppy a boss flanks and lines up. */
  static readonly BOSS_STANDOFF_PX: float = 360.0;
  /** It keeps this far from an edge when it picks a spot, so that all of it shows. */
  static readonly BOSS_INSET_PX: float = 130.0;
  static readonly BOSS_PURSUIT_GAP_PX: float = 150.0;
  static readonly BOSS_LEAP_HEIGHT_PX: float = 150.0;
  static readonly BOSS_FLANK_HEIGHT_PX: float = 110.0;
  static readonly BOSS_LINE_UP_SPEED: float = 7.5;
  /** Adds are worth points only until a boss has summoned this often, so that they cannot be farmed. */
  static readonly PAID_SUMMONS: int = 6;
  static readonly BOSS_LANES: int = 5;
  static readonly BOMBARD_LOBS: int = 3;
  static readonly BOMBARD_GAP_TICKS: int = 34;
  /** How far to each side of a sheltering boss it stays dry. */
  static readonly SHELTER_PX: float = 120.0;
  /** A trick does a boss no more damage than this. */
  static readonly BOSS_TRICK_DAMAGE: int = 2;
  static readonly HITS_TO_REEL: int = 4;
  static readonly REEL_TICKS: int = 36;
  static readonly ENRAGED_WINDUP_SHARE: float = 0.8;
  static readonly CORE_REACH_PX: float = 70.0;
  static readonly CORE_LANE_PX: float = 44.0;
  static readonly PHASE_CHANGE_TICKS: int = 70;

  static readonly ALLY_SPEED: float = 4.2;
  static readonly ALLY_GAP_PX: float = 150.0;
  static readonly ALLY_OFFER_TICKS: int = 26;
  static readonly ALLY_GIVE_TICKS: int = 40;
}
