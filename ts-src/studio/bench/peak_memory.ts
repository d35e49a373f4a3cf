import { BrawlGame } from '../../modes/beatem_up/game';
import { BrawlStageFlow } from '../../modes/beatem_up/rules/flow/stage_flow';
import { BenchGameProbe } from './game_probe';

/** The process's peak memory, and each room's texture memory, over the campaign that the game arguments ask for. */
export class _BenchPeakMemory extends BenchGameProbe {
  /** Shorter than a story page, a boss's phase or the celebration, so that every shader is compiled. */
  private static readonly TICKS_PER_FRAME: int = 240;

  async measure(): Promise<Record<string, float>> {
    this.open_main_scene();
    const game: BrawlGame = (await this.next_game()) as BrawlGame;
    const world = game.world;
    while (world.result() === 'unfinished') {
      game.step();
      if (world.tick % _BenchPeakMemory.TICKS_PER_FRAME === 0) await RenderingServer.frame_post_draw;
      const room = `room ${world.encounter.district_index + 1}-${world.encounter.room_index + 1}`;
      this.note_textures(world.flow.is_in_play() ? room : BrawlStageFlow.PHASE_NAMES[world.flow.phase]);
    }
    if (world.result() !== 'victory') push_error('The run was lost, so it is not a full one.');
    for (const _tick of range(_BenchPeakMemory.TICKS_PER_FRAME)) game.step();
    await RenderingServer.frame_post_draw;
    this.note_textures('victory');
    return { ...this.textures, peak_megabytes: this.peak_megabytes() };
  }
}
