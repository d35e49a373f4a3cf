import { ScoreText } from '../../../../stagecraft/score_text';
import { BrawlStageFlow } from '../../rules/flow/stage_flow';
import { BrawlWorld } from '../../rules/world';
import { BrawlResultMenu } from './result_menu';
import { BrawlShares } from './shares';

/** After the knockout: try the district again, or leave. */
export class BrawlGameOver extends BrawlResultMenu {
  retry_pressed = gd.signal();
  @onready retry_button: Button = this.get_node('%Retry') as Button;
  @onready portrait: TextureRect = this.get_node('%Portrait') as TextureRect;
  @onready title: Label = this.get_node('%Title') as Label;
  @onready summary: Label = this.get_node('%Summary') as Label;

  show_state(world: BrawlWorld): void {
    if (!this.follow_phase(world.flow, BrawlStageFlow.Phase.GAME_OVER)) return;
    const place = `${this.tr(world.encounter.district(world).title)} · ${this.tr(world.encounter.room(world).title)}`;
    const score = this.tr('Score {0}').format([ScoreText.score(world.total_score())]);
    const wave = world.variant.wave_reached();
    const reached = wave > 0 ? this.tr('Wave {0}').format([wave]) : place;
    this.title.text = world.campaign.words.game_over;
    this.summary.text = `${reached}\n${score}\n${BrawlShares.text(world)}`.strip_edges();
    this.retry_button.text = world.variant.has_story() ? world.campaign.words.retry : 'Try again';
    this.buttons.focus_first();
  }

  request_retry(): void {
    this.retry_pressed.emit();
  }
}
