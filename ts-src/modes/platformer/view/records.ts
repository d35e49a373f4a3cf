import { LevelList } from '../../../core/launch/level_list';
import { GameRecord } from '../../../core/saves/game_record';
import { RecordsScreen } from '../../../shell/menus/records_screen';
import { StageCard } from '../../../shell/menus/stage_card';
import { ScoreText } from '../../../stagecraft/score_text';
import { PlatformerLevelLoader } from './levels/level_loader';

/** The shell's records, with each level's own title and its best time on its card. */
export class PlatformerRecords extends RecordsScreen {
  /** The figure that holds a whole run's best time. Each list of levels other than the numbered one has its own. */
  static best_run_figure(levels: LevelList): string {
    const course = levels.files.map((file: string): string => levels.id_of(file)).join(' ');
    const numbered = levels.numbered.map((file: string): string => LevelList.name_of(file)).join(' ');
    return course === numbered ? 'run_ticks' : `run_ticks ${course}`;
  }

  protected stage_title(stage: int): string {
    const title = PlatformerLevelLoader.title_of(this.manifest!.levels.files[stage - 1]);
    return title === '' ? super.stage_title(stage) : title;
  }

  protected show_on_card(card: StageCard, record: GameRecord, stage_id: string): void {
    super.show_on_card(card, record, stage_id);
    const ticks = record.figures.amount(GameRecord.time_figure(stage_id));
    (card.get_node('%Time') as Label).text = ticks === 0 ? '-:--.--' : ScoreText.precise_time(ticks);
  }
}
