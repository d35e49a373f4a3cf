import { GameRecord } from '../../../core/saves/game_record';
import { RecordsScreen } from '../../../shell/menus/records_screen';
import { StageCard } from '../../../shell/menus/stage_card';
import { PlatformerFigures } from './figures';
import { PlatformerLevelShelf } from './levels/level_shelf';

/** The shell's records, with each level's own title and its best time on its card. */
export class PlatformerRecords extends RecordsScreen {
  protected stage_title(stage: int): string {
    const title = PlatformerLevelShelf.title_of(this.manifest!.levels.files[stage - 1]);
    return title === '' ? super.stage_title(stage) : title;
  }

  protected show_on_card(card: StageCard, record: GameRecord, stage_id: string): void {
    super.show_on_card(card, record, stage_id);
    const ticks = record.figures.amount(GameRecord.time_figure(stage_id));
    (card.get_node('%Time') as Label).text = ticks === 0 ? '-:--.--' : PlatformerFigures.time(ticks);
  }
}
