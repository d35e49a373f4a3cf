import { LevelList } from '../../../core/launch/level_list';
import { GameRecord } from '../../../core/saves/game_record';
import { DistrictCard } from '../../../shell/hub/district_card';
import { RecordsScreen } from '../../../shell/hub/records_screen';
import { ScoreText } from '../../../stagecraft/score_text';
import { PlatformerLevelShelf } from './levels/level_shelf';

/** The shell's records, with each level's own title and its best time on its card. */
export class PlatformerRecords extends RecordsScreen {
  /** The figure that holds a whole run's best time. Each list of levels other than the numbered one has its own. */
  static best_run_figure(levels: LevelList): string {
    const course = levels.files.map((file: string): string => levels.id_of(file)).join(' ');
    const numbered = levels.numbered.map((file: string): string => LevelList.name_of(file)).join(' ');
    return course === numbered ? 'run_ticks' : `run_ticks ${course}`;
  }

  protected district_title(district: int): string {
    const title = PlatformerLevelShelf.title_of(this.manifest!.levels.files[district - 1]);
    return title === '' ? super.district_title(district) : title;
  }

  protected show_on_card(card: DistrictCard, record: GameRecord, district_id: string): void {
    super.show_on_card(card, record, district_id);
    const ticks = record.figures.amount(GameRecord.time_figure(district_id));
    (card.get_node('%Time') as Label).text = ticks === 0 ? '-:--.--' : ScoreText.precise_time(ticks);
  }
}
