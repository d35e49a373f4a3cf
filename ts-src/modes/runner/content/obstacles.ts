export interface Obstacle {
  /** A hazard's or ledge's picture is `BIOME_NAME` in the pieces sheet. */
  name: string;
  role: 'hazard' | 'pit' | 'ledge';
  /** The move that the track leaves room for. */
  answer: 'jump' | 'slide';
  /** Of the box that hurts. A pit's width is `reach_share` of a full jump instead. */
  width_px: float;
  reach_share: float;
  bottom_px: float;
  top_px: float;
  /** How fast it comes at Hoppy, as a share of his own speed. */
  drift: float;
}

export class RunnerObstacles {
  static readonly ALL: Obstacle[] = [
    { name: 'low', role: 'hazard', answer: 'jump', width_px: 56, reach_share: 0, bottom_px: 0, top_px: 54, drift: 0 },
    { name: 'tall', role: 'hazard', answer: 'jump', width_px: 44, reach_share: 0, bottom_px: 0, top_px: 112, drift: 0 },
    { name: 'wide', role: 'hazard', answer: 'jump', width_px: 150, reach_share: 0, bottom_px: 0, top_px: 44, drift: 0 },
    {
      name: 'roller',
      role: 'hazard',
      answer: 'jump',
      width_px: 56,
      reach_share: 0,
      bottom_px: 0,
      top_px: 62,
      drift: 0.3,
    },
    {
      name: 'beam',
      role: 'hazard',
      answer: 'slide',
      width_px: 110,
      reach_share: 0,
      bottom_px: 84,
      top_px: 900,
      drift: 0,
    },
    {
      name: 'flier',
      role: 'hazard',
      answer: 'slide',
      width_px: 64,
      reach_share: 0,
      bottom_px: 84,
      top_px: 132,
      drift: 0.25,
    },
    { name: 'gap', role: 'pit', answer: 'jump', width_px: 0, reach_share: 0.5, bottom_px: 0, top_px: 0, drift: 0 },
    { name: 'gorge', role: 'pit', answer: 'jump', width_px: 0, reach_share: 0.72, bottom_px: 0, top_px: 0, drift: 0 },
    // Too wide to jump, so it is laid with ledges over it.
    { name: 'chasm', role: 'pit', answer: 'jump', width_px: 0, reach_share: 1.7, bottom_px: 0, top_px: 0, drift: 0 },
    { name: 'ledge', role: 'ledge', answer: 'jump', width_px: 160, reach_share: 0, bottom_px: 0, top_px: 90, drift: 0 },
  ];

  /** -1 when there is none. */
  static index_of(obstacle: string): int {
    return RunnerObstacles.ALL.findIndex((spec) => spec.name === obstacle);
  }
}
