/** How a second player changes a run. */
export class BrawlCoop extends RefCounted {
  static readonly SEATS: int = 2;
  /** Two who are standing are never further apart than this, so one screen holds both. */
  static readonly TETHER_PX: float = 680.0;
  /** How far to the side of the street's middle each of a pair runs in, and how far the second trails. */
  static readonly ABREAST_PX: float = 36.0;
  static readonly DROP_IN_HEIGHT_PX: float = 240.0;

  static readonly REVIVE_REACH_PX: float = 80.0;
  static readonly REVIVE_LANE_PX: float = 46.0;
  static readonly REVIVE_TICKS: int = 90;

  /** A partner adds this share to every wave's enemies. */
  static readonly EXTRA_WAVE_SHARE: float = 0.5;
}
