// How a second player changes a run.

export const SEATS: int = 2;
/** Two standing players are never further apart than this, so one screen holds both. */
export const TETHER_PX: float = 680.0;
/** In a co-op run-in, each player is this far from the street's middle, and the second is twice this behind. */
export const ABREAST_PX: float = 36.0;
export const DROP_IN_HEIGHT_PX: float = 240.0;

export const REVIVE_REACH_PX: float = 80.0;
export const REVIVE_LANE_PX: float = 46.0;
export const REVIVE_TICKS: int = 90;

/** A partner adds this share to every wave's enemies. */
export const EXTRA_WAVE_SHARE: float = 0.5;
