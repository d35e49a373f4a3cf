import { RecordsScreen } from '../../../shell/hub/records_screen';
import { Navigator } from '../../../shell/navigator';
import { Saves } from '../../../shell/saves/saves';
import { PlatformerFigures } from './figures';

/** The shell's records, with each level's best time on its card. */
export class PlatformerRecords extends RecordsScreen {
  _ready(): void {
    super._ready();
    if (this.manifest === null) return;
    const figures = Saves.progress().record_of(this.manifest.id, Navigator.next_options.setup.difficulty).figures;
    for (const card of this.get_node('%Cards')!.get_children()) {
      const ticks = figures.amount(PlatformerFigures.best_time(card.get_index() + 1));
      (card.get_node('%Time') as Label).text = ticks === 0 ? '-:--.--' : PlatformerFigures.time(ticks);
    }
  }
}
