import { keysOf } from "../../../engine/core/options.ts";
import { phrase } from "../../../engine/core/text.ts";
import { POWERS } from "../../../engine/sr2/conjuring/powers.ts";
import { isElemental, SPIRIT_BLOW } from "../../../engine/sr2/conjuring/spirits.ts";
import type { SpiritModel } from "../../../models/sr2/spirit.ts";
import type { ActorLayout, RollButton } from "../layout.ts";
import { summonerTile } from "../summoner.ts";
import { astralButtons, rollButton } from "./magic-buttons.ts";
import { characterLayout } from "./character.ts";

function manifestButtons({ kind, sheet }: SpiritModel): RollButton[] {
  if (kind === "fire") return [rollButton("flame", "conjuring.flame")];
  if (sheet.meleeWeapons.some(({ id }) => id === SPIRIT_BLOW))
    return [rollButton("melee", "conjuring.blow", SPIRIT_BLOW)];
  const powers = keysOf(POWERS).map((power) => rollButton("spiritPower", `conjuring.power.${power}`, power));
  return isElemental(kind) ? [] : powers;
}

/** Nothing that follows from Force can be typed over. */
export function spiritLayout(model: SpiritModel): ActorLayout {
  const layout = characterLayout(model);
  const label = phrase("sr2.conjuring.spirit");
  const overview = {
    label,
    tiles: [summonerTile(model)],
    fields: ["manifest", "forceLost"],
    monitors: [],
    buttons: [
      ...(model.manifest ? manifestButtons(model) : []),
      ...(isElemental(model.kind) ? [rollButton("aidSorcery", "conjuring.aid")] : []),
      ...astralButtons(model.sheet),
    ],
    text: phrase(model.manifest ? "sr2.conjuring.otherPowers" : "sr2.conjuring.mustManifest"),
  };
  return {
    ...layout,
    header: [{ path: "kind", wide: true }, "force", "bond.services"],
    pools: layout.pools.filter(({ luck }) => !luck),
    ratings: layout.ratings.map((group) => ({
      ...group,
      rows: group.rows.map((row) => ({ ...row, path: undefined, natural: undefined })),
    })),
    buttons: [],
    tabs: [{ id: "spirit", label, icon: "fa-ghost", overview, lists: ["sr2Skill"] }],
  };
}
