// Adds up the cards as someone with a pencil would, and compares that with the sheets. It imports nothing of the system.

type Tally = Record<string, number>;

/** The amounts that the audit follows, by the heading that they go under. Pools count in their own stretch of combat. */
const HEADINGS = {
  physical: "physical",
  physicalTenths: "physical",
  stun: "stun",
  stunTenths: "stun",
  life: "life",
  endurance: "endurance",
  rounds: "rounds",
  quantity: "grenades",
  karma: "luck",
  edge: "luck",
  karmaBurnt: "burnt",
  edgeBurnt: "burnt",
};

const DOWN = ["dead", "dying", "unconscious"];

function add(tally: Tally, key: string, amount: number): void {
  if (amount) tally[key] = (tally[key] ?? 0) + amount;
}

function poolDice({ combatPool = 0, magicPool = 0 }): number {
  return combatPool + magicPool;
}

/** The tests that stand on one target's part of a card. Of two clicks for the same step, the first counts. */
function standing({ bout, outcome }, replies) {
  const tests = { action: bout.action, ...bout.followUps };
  // Under the slot of a follow-up that is undone by itself, as drain is.
  const undone = { bout: false };
  for (const reply of replies) {
    const test = tests[reply.slot];
    if (reply.kind === "respond") tests[reply.slot] ??= reply.test;
    if (reply.kind === "undo") undone[reply.slot ?? "bout"] = reply.undone;
    if (reply.kind === "luck" && !undone.bout && test?.luck.length === reply.after) {
      const charges = [...test.charges, { amounts: reply.cost }];
      tests[reply.slot] = { ...test, luck: [...test.luck, reply.use], charges };
    }
  }
  // A soak that the card no longer shows, since luck turned the hit into a miss, costs nothing.
  const shown = ["action", "response", ...Object.keys(outcome.followUps ?? {})].flatMap((slot) => tests[slot] ?? []);
  const paying = shown.filter((test) => !outcome.spared || test === tests.action || test.side === "action");
  return { paying, undone, answered: Boolean(tests.response) };
}

/** A player can take a card back only until anyone has answered it. */
function isWithdrawn(replies): boolean {
  const firstAnswer = replies.findIndex(({ kind }) => kind === "respond");
  return replies.some(
    ({ kind, byGm }, index) => kind === "withdraw" && (byGm || firstAnswer < 0 || index < firstAnswer),
  );
}

/** A test names its stretch of combat once, for all the pools that it draws on. */
function costsOf({ by, charges }) {
  const { window } = charges.find((cost) => cost.window && !cost.item) ?? {};
  return charges.map(({ amounts }) => ({ amounts, window, uuid: by.uuid }));
}

/** Every cost and wound on a card, each with the uuid of whoever bears it. */
function chargesOn({ bouts, replies }) {
  return (isWithdrawn(replies) ? [] : bouts).flatMap((part, index) => {
    const own = replies.filter(({ bout }) => bout === index);
    const { paying, undone, answered } = standing(part, own);
    const sides = { action: part.bout.action.by, response: answered && part.bout.opponent };
    const effects = (part.outcome.effects ?? []).filter(({ side, slot }) => sides[side] && !undone[slot ?? "bout"]);
    return [...paying.flatMap(costsOf), ...effects.map((effect) => ({ ...effect, uuid: sides[effect.side].uuid }))];
  });
}

/** All that the cards and the tracker's purchases should have cost. */
export function charges({ cards, purchases }) {
  return [...cards.flatMap(chargesOn), ...purchases];
}

export function totals(list): Tally {
  const tally = {};
  for (const { amounts, window } of list) {
    for (const [name, heading] of Object.entries(HEADINGS)) add(tally, heading, amounts[name]);
    if (window) add(tally, `pool ${window}`, poolDice(amounts));
  }
  return tally;
}

/** Stun that does not fit its track is Physical. */
function overflowing({ physical = 0, stun = 0 }: Tally, length: number): Tally {
  return { physical: physical + Math.max(0, stun - length), stun: Math.min(stun, length) };
}

/**
 * With hit location, a wound fills free boxes from its roll down to D, here -1. Stun past D starts again at the top of
 * Physical. Whichever wound comes first, the same boxes end up filled.
 */
function located(list): Tally {
  const filled = { physical: new Set<number>(), stun: new Set<number>() };
  const fill = (track, from, count): number => {
    let left = count;
    for (let box = from; box >= -1 && left > 0; box--) {
      if (!filled[track].has(box)) left -= 1;
      filled[track].add(box);
    }
    return left;
  };
  for (const { physical = 0, stun = 0, location = 12 } of list.map(({ amounts }) => amounts)) {
    fill("physical", location, physical);
    fill("physical", 12, fill("stun", location, stun));
  }
  return { physical: filled.physical.size, stun: filled.stun.size, ...boxesOf(filled) };
}

function boxesOf(places): Tally {
  const boxes = Object.entries(places).flatMap(([track, filled]) => [...filled].map((box) => `${track} box ${box}`));
  return Object.fromEntries(boxes.map((box) => [box, 1]));
}

/** What has changed on one sheet since the scene began. */
function taken(before, now): Tally {
  const tally = boxesOf(now.places ?? {});
  for (const [heading, amount] of Object.entries(now.used)) add(tally, heading, amount - before.used[heading]);
  for (const { key, window, amounts } of now.receipts) {
    if (window && !before.receipts.some((old) => old.key === key)) add(tally, `pool ${window}`, poolDice(amounts));
  }
  return tally;
}

/** Every difference between the books and the sheets, in words. */
export function discrepancies(books, opening, sheets): string[] {
  const due = charges(books);
  return sheets.flatMap((sheet) => {
    const { uuid, name, stunTrack, places, pool, condition, statuses } = sheet;
    const own = due.filter((charge) => charge.uuid === uuid);
    const wanted = totals(own);
    Object.assign(wanted, places ? located(own) : overflowing(wanted, stunTrack));
    const found = taken(
      opening.find((one) => one.uuid === uuid),
      sheet,
    );
    wanted["pool on the sheet"] = wanted[`pool ${pool.window}`];
    found["pool on the sheet"] = poolDice(pool.spent ?? {});
    for (const status of DOWN) {
      wanted[status] = Number(condition === status);
      found[status] = Number(statuses.includes(status));
    }
    return Object.keys({ ...wanted, ...found })
      .filter((heading) => (wanted[heading] ?? 0) !== (found[heading] ?? 0))
      .map((heading) => `${name}, ${heading}: cards ${wanted[heading] ?? 0}, sheet ${found[heading] ?? 0}`);
  });
}
