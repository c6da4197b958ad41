import { phrase, refuse } from "../engine/core/text.ts";
import { reload as fill } from "../engine/core/magazine.ts";
import type { SafehouseItem } from "../documents/item.ts";
import { ammunitionFor, ammunitionType, isLoadable, type Spare } from "../models/magazine.ts";
import { say } from "../platform/language.ts";
import { inform } from "../platform/notices.ts";
import { ownedFigure } from "../documents/parties.ts";
import { oneAtATime } from "./one-at-a-time.ts";

/** Fills a gun from the named box, or else from one of the kind that is already in it. */
export async function reload(weapon: SafehouseItem, boxId?: string): Promise<void> {
  const { actor } = ownedFigure(weapon.actor ?? refuse("notCarried", { item: weapon.name }));
  await oneAtATime(actor.uuid, async () => {
    const gun: unknown = actor.items.get(weapon.id ?? "")?.system;
    if (!isLoadable(gun)) refuse("noWeapon", { name: actor.name });
    const { magazine, weaponClass, rulesetId } = gun;
    const boxes = ammunitionFor(gun);
    const names = { weapon: weapon.name, ammunition: phrase(`${rulesetId}.ammunition.${magazine.kind}`) };
    const wanted = (box: Spare): boolean => (boxId ? box.parent.id === boxId : box.kind === magazine.kind);
    const box =
      boxes.find((spare) => spare.quantity > 0 && wanted(spare)) ??
      refuse(boxId ? "wrongAmmunition" : "noAmmunition", names);
    const { rounds, taken, unloaded } = fill(magazine, box);
    if (taken === 0) refuse("alreadyFull", names);

    const updates = [
      { _id: weapon.id, system: { magazine: { rounds, kind: box.kind } } },
      { _id: box.parent.id, system: { quantity: box.quantity - taken } },
    ];
    // What comes out of the gun goes back into its box, or into a new one.
    const home = boxes.find(({ kind }) => kind === magazine.kind);
    if (unloaded > 0 && home) updates.push({ _id: home.parent.id, system: { quantity: home.quantity + unloaded } });
    if (unloaded > 0 && !home) {
      const system = { kind: magazine.kind, quantity: unloaded, fits: weaponClass };
      const data = { name: say(names.ammunition), type: ammunitionType(gun), system } as Item.CreateData;
      await actor.createEmbeddedDocuments("Item", [data]);
    }
    await actor.updateEmbeddedDocuments("Item", updates);
    inform(
      phrase("magazine.reloaded", {
        weapon: weapon.name,
        count: rounds,
        ammunition: phrase(`${rulesetId}.ammunition.${box.kind}`),
      }),
    );
  });
}
