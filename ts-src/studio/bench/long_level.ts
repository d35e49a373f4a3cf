import { Buttons } from '../../core/buttons';
import { RunSetup } from '../../core/run_setup';
import { PlatformerDrawing } from '../../modes/platformer/content/drawing';
import { PlatformerMarker } from '../../modes/platformer/content/marker';
import { PlatformerLevel } from '../../modes/platformer/rules/level';
import { PlatformerTiles } from '../../modes/platformer/rules/tiles';
import { PlatformerWorld } from '../../modes/platformer/rules/world';
import { BenchProbe } from './probe';

/** Loads a Platformer level of as many columns as its argument says, and runs to the flag under foes and ferries. */
export class _BenchLongLevel extends BenchProbe {
  private static readonly FLOOR_ROW: int = 10;
  private static readonly GALLERY_ROW: int = 6;

  measure(): Record<string, float> {
    const bytes_before = OS.get_static_memory_usage();
    const started = Time.get_ticks_usec();
    const level = new PlatformerLevel(this.draw(OS.get_cmdline_user_args().get(0).to_int()));
    if (level.problem !== '') push_error(level.problem);
    const world = new PlatformerWorld(new RunSetup(), [level]);
    while (world.phase === PlatformerWorld.Phase.PLAY) {
      world.step([Buttons.RIGHT]);
      world.take_events();
    }
    if (world.phase !== PlatformerWorld.Phase.CLEAR) push_error('Hoppy did not reach the flag.');
    return {
      ticks: world.tick,
      milliseconds: (Time.get_ticks_usec() - started) / 1000.0,
      kilobytes: (OS.get_static_memory_usage() - bytes_before) / 1024.0,
    };
  }

  private draw(columns: int): PlatformerDrawing {
    const drawing = new PlatformerDrawing();
    for (const column of range(columns)) {
      drawing.add_tile(column, _BenchLongLevel.FLOOR_ROW, PlatformerDrawing.SOLID_SOURCE);
      drawing.add_tile(column, _BenchLongLevel.GALLERY_ROW, PlatformerDrawing.LEDGE_SOURCE);
      if (column % 2 === 1) this.add_marker(drawing, 'coin', column, _BenchLongLevel.FLOOR_ROW);
      if (column % 10 === 3) this.add_marker(drawing, 'enemy', column, _BenchLongLevel.GALLERY_ROW);
      if (column % 20 === 5) this.add_marker(drawing, 'platform', column, 3);
    }
    this.add_marker(drawing, 'start', 1, _BenchLongLevel.FLOOR_ROW);
    this.add_marker(drawing, 'goal', columns - 1, _BenchLongLevel.FLOOR_ROW);
    return drawing;
  }

  private add_marker(drawing: PlatformerDrawing, group: string, column: int, row: int): void {
    const marker = new PlatformerMarker();
    marker.groups.push(group);
    marker.x = column * PlatformerTiles.SIZE;
    marker.y = row * PlatformerTiles.SIZE;
    drawing.markers.push(marker);
  }
}
