import { GameRecord } from '../../../core/saves/game_record';
import { DistrictCard } from '../../../shell/hub/district_card';
import { RecordsScreen } from '../../../shell/hub/records_screen';
import { PlatformerFigures } from './figures';
import { PlatformerLevelShelf } from './levels/level_shelf';

/** The shell's records, with each level's own title and its best time on its card. */
export class PlatformerRecords extends RecordsScreen {
  protected district_title(district: int): string {
    const title = PlatformerLevelShelf.title_of(this.manifest!.levels.files[district - 1]);
    return title === '' ? super.district_title(district) : title;
  }

  protected show_on_card(card: DistrictCard, record: GameRecord, district_id: string): void {
    super.show_on_card(card, record, district_id);
    const ticks = record.figures.amount(GameRecord.time_figure(district_id));
    (card.get_node('%Time') as Label).text = ticks === 0 ? '-:--.--' : PlatformerFigures.time(ticks);
  }
}
