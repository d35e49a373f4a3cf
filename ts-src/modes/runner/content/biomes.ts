export interface Biome {
  /** Also the name of the biome's scene, ground and pictures. */
  name: string;
  title: string;
}

/** The biomes repeat in this order, with a gate between each two. */
export class RunnerBiomes {
  static readonly LENGTH_PX: float = 25000.0;
  static readonly ALL: Biome[] = [
    { name: 'meadow', title: 'Carrot Meadows' },
    { name: 'canyon', title: 'Sundown Speedway' },
    { name: 'hollow', title: 'Glowcap Hollow' },
  ];

  static gates_before(x: float): int {
    return Math.floor(Math.max(x, 0.0) / RunnerBiomes.LENGTH_PX);
  }

  static index_at(x: float): int {
    return RunnerBiomes.gates_before(x) % RunnerBiomes.ALL.length;
  }

  static next_gate_x(x: float): float {
    return (RunnerBiomes.gates_before(x) + 1) * RunnerBiomes.LENGTH_PX;
  }
}
