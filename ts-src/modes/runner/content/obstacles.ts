export interface Obstacle {
  /** A hazard's or ledge's picture is `BIOME_NAME` in the pieces sheet. */
  name: string;
  role: 'hazard' | 'pit' | 'ledge';
  /** The move that the track leaves room for. */
  cleared_by: 'jump' | 'slide';
  /** The hitbox's width. A pit's width is `jump_fraction` of a full jump's length instead. */
  width_px: float;
  jump_fraction: float;
  bottom_px: float;
  top_px: float;
  /** How fast the obstacle moves toward Hoppy, as a fraction of his speed. */
  drift: float;
}

/** A row says only what differs from this. */
const DEFAULTS: Obstacle = {
  name: '',
  role: 'hazard',
  cleared_by: 'jump',
  width_px: 0,
  jump_fraction: 0,
  bottom_px: 0,
  top_px: 0,
  drift: 0,
};

export class RunnerObstacles {
  static readonly ALL: Obstacle[] = [
    { ...DEFAULTS, name: 'low', width_px: 56, top_px: 54 },
    { ...DEFAULTS, name: 'tall', width_px: 44, top_px: 112 },
    { ...DEFAULTS, name: 'wide', width_px: 150, top_px: 44 },
    { ...DEFAULTS, name: 'roller', width_px: 56, top_px: 62, drift: 0.3 },
    { ...DEFAULTS, name: 'beam', cleared_by: 'slide', width_px: 110, bottom_px: 84, top_px: 900 },
    { ...DEFAULTS, name: 'flier', cleared_by: 'slide', width_px: 64, bottom_px: 84, top_px: 132, drift: 0.25 },
    { ...DEFAULTS, name: 'gap', role: 'pit', jump_fraction: 0.5 },
    { ...DEFAULTS, name: 'gorge', role: 'pit', jump_fraction: 0.72 },
    // A pit that is wider than a jump gets ledges over it.
    { ...DEFAULTS, name: 'chasm', role: 'pit', jump_fraction: 1.7 },
    { ...DEFAULTS, name: 'ledge', role: 'ledge', width_px: 160, top_px: 90 },
  ];

  /** -1 for an unknown name. */
  static index_of(obstacle: string): int {
    return RunnerObstacles.ALL.findIndex((spec) => spec.name === obstacle);
  }
}
