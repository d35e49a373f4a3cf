import { BrawlCampaigns } from '../../../modes/beatem_up/content/campaigns';
import { DockPage } from '../page';
import { DockStyle } from '../style';
import { DockActorClips } from './actor_clips';
import { type Actor, DockCast } from './cast';
import { DockPlayer } from './player';
import { DockPreview } from './preview';

/** Lists a campaign's actors, and an actor's attacks and clips. */
@tool
export class DockActorsPage extends DockPage {
  @onready campaigns: OptionButton = this.get_node('%Campaigns') as OptionButton;
  @onready actors: Tree = this.get_node('%Cast') as Tree;
  @onready previews: ItemList = this.get_node('%Previews') as ItemList;
  @onready player: DockPlayer = this.get_node('%Player') as DockPlayer;
  private cast: DockCast | null = null;
  private clips: DockActorClips | null = null;
  private actor_title: string = '';
  private preview_title: string = '';
  private is_outdated: boolean = true;

  protected set_up(): void {
    this.campaigns.item_selected.connect((_index: int) => this.list_actors());
    this.actors.item_selected.connect(() => this.list_previews(0));
    this.previews.item_selected.connect((index: int) => this.open_preview(index, 0));
    EditorInterface.get_resource_filesystem()!.filesystem_changed.connect(this.outdate);
  }

  protected refresh(): void {
    if (!this.is_outdated) return;
    this.is_outdated = false;
    const selected = Math.max(0, this.campaigns.selected);
    this.campaigns.clear();
    for (const campaign of BrawlCampaigns.blanks()) this.campaigns.add_item(campaign.title.capitalize());
    this.campaigns.select(Math.min(selected, this.campaigns.item_count - 1));
    this.list_actors();
  }

  /** A build or a bake may have changed any row or sheet. */
  private outdate(): void {
    this.is_outdated = true;
    this.refresh_if_shown.call_deferred();
  }

  /** Keeps the selection, if the campaign has an actor of that title. */
  private list_actors(): void {
    const cast = new DockCast(BrawlCampaigns.blanks()[this.campaigns.selected]);
    const selected = Math.max(
      0,
      cast.actors.findIndex((actor) => actor.title === this.actor_title),
    );
    this.cast = cast;
    this.actors.clear();
    const root = this.actors.create_item()!;
    for (const index of range(cast.actors.length)) {
      const actor = cast.actors[index];
      if (index === 0 || actor.group !== cast.actors[index - 1].group) {
        const heading = root.create_child()!;
        heading.set_text(0, actor.group);
        heading.set_selectable(0, false);
        heading.set_custom_color(0, DockStyle.colour('font_placeholder'));
      }
      const item = root.get_child(-1)!.create_child()!;
      item.set_text(0, actor.title);
      item.set_metadata(0, index);
      if (index !== selected) continue;
      this.actors.set_block_signals(true);
      item.select(0);
      this.actors.set_block_signals(false);
    }
    this.actors.scroll_to_item(selected > 0 ? this.actors.get_selected()! : root.get_first_child()!);
    this.list_previews(this.player.tick);
  }

  private selected_actor(): Actor {
    return this.cast!.actors[this.actors.get_selected()!.get_metadata(0) as int];
  }

  /** Keeps the selection too, so that one clip can be compared from actor to actor. */
  private list_previews(tick: int): void {
    const actor = this.selected_actor();
    const clips = this.cast!.load_clips(actor);
    this.clips = clips;
    this.actor_title = actor.title;
    this.previews.clear();
    if (clips.by_name.size === 0) {
      this.player.open(null, [`There is no sheet named ${actor.sheet}.`], 0);
      return;
    }
    for (const attack of actor.attacks) this.add_preview(attack.title, 'CollisionShape2D', 'An attack');
    for (const name of clips.by_name.keys()) this.add_preview(name, 'SpriteFrames', 'A clip of the sheet');
    const titles = range(this.previews.item_count).map((index): string => this.previews.get_item_text(index));
    const selected = Math.max(0, titles.indexOf(this.preview_title));
    this.previews.select(selected);
    this.previews.ensure_current_is_visible();
    this.open_preview(selected, tick);
  }

  private add_preview(title: string, icon: string, kind: string): void {
    this.previews.set_item_tooltip(this.previews.add_item(title, DockStyle.icon(icon)), `${kind}: ${title}`);
  }

  private open_preview(index: int, tick: int): void {
    const actor = this.selected_actor();
    this.preview_title = this.previews.get_item_text(index);
    const preview =
      index < actor.attacks.length
        ? actor.attacks[index].make_preview(this.clips!, this.cast!.campaign)
        : DockPreview.of_clip(this.clips!, this.preview_title);
    this.player.open(
      preview,
      [actor.facts, ...preview.facts].filter((fact) => fact !== ''),
      tick,
    );
  }
}
