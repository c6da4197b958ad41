// A payment that is cut off between its writes, or that lands after somebody else has taken over.
import { describe, expect, it } from "vitest";
import { attack, change, lastCard } from "../../support/moves.ts";
import { button } from "../../support/tracker.ts";
import { CASTS } from "./casts.ts";
import { useSeats } from "./seats.ts";

describe("a status whose write fails", () => {
  const at = useSeats(CASTS[1]);
  const statuses = () => at.gm.evaluate(() => [...game.actors.getName("Ace").statuses]);

  async function failingStatus(act) {
    // One click can settle its card more than once.
    for (let tries = 0; tries < 5; tries++) at.table.failNextWrite({ documentName: "ActiveEffect" });
    await act();
    await at.table.calm();
    expect((await at.table.takeProblems()).filter((text) => !text.includes("could not save"))).toEqual([]);
  }

  async function knockDown() {
    await at.load(at.gm, at.cast.dice.high);
    await attack(at.gm, "Guard 1", ["Ace"]);
    await at.resist(at.ace);
  }

  const knockOut = async () => {
    await change(at.gm, "Ace", { "system.wounds.physical": at.cast.end.length - at.cast.wound });
    await at.shoot(at.gm, "Guard 1", "Ace");
    await at.resist(at.ace);
  };

  describe.each([
    ["prone", knockDown],
    ["unconscious", knockOut],
  ])("such as %s", (status, fell) => {
    it("is set after a reload, and stays off once it is taken off by hand", async () => {
      await failingStatus(fell);
      const { wound } = await at.stateOf("Ace");
      expect(await statuses()).toEqual([]);
      await at.table.reload(at.ace);
      await expect.poll(statuses).toEqual([status]);

      await at.asGm(async (id) => void (await game.actors.getName("Ace").toggleStatusEffect(id)), status);
      await at.table.reload(at.ace);
      expect(await statuses()).toEqual([]);
      expect(await at.stateOf("Ace")).toMatchObject({ wound });
    });

    it("is taken off by Apply now, when its undo was cut short", async () => {
      await fell();
      await failingStatus(() => at.click(button(lastCard(at.gm), "Undo")));
      expect(await statuses()).toEqual([status]);
      await at.click(button(lastCard(at.gm), "Apply now"));
      expect([await statuses(), await button(lastCard(at.gm), "Apply now").count()]).toEqual([[], 0]);
    });
  });
});

describe.each(CASTS)("a payment under $ruleset that lands after its player has left", (cast) => {
  const at = useSeats(cast);
  const tracks = cast.ruleset === "uni" ? ["life", "endurance"] : ["physical", "stun"];
  const wounds = () => at.gm.evaluate(() => Object.values(game.actors.getName("Ace").toObject().system.wounds));
  const heal = (track) =>
    at.gm.evaluate(
      async (choices) => void (await game.system.api.heal(1, { targets: [game.actors.getName("Ace")], choices })),
      { track },
    );

  it("neither loses nor repeats what the GM has paid since", async () => {
    await change(at.gm, "Ace", { "system.wounds": Object.fromEntries(tracks.map((track) => [track, 5])) });
    await at.table.settle();
    const release = await at.table.holdWrite({ seat: "player1", documentName: "Actor" }, () => heal(tracks[0]));
    await at.ace.close();
    await expect.poll(wounds).toEqual([4, 5]);
    await heal(tracks[1]);
    await expect.poll(wounds).toEqual([4, 4]);

    release();
    await at.table.calm();
    await expect.poll(wounds).toEqual([4, 4]);
    at.ace = await at.table.join("player1");
    expect(await wounds()).toEqual([4, 4]);
  });
});
