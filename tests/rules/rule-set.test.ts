import { describe, expect, it } from "vitest";
import { checkedChoice } from "../../src/engine/core/rule-checks.ts";
import { choiceOf, playable } from "../../src/engine/core/rule-set.ts";
import { differences, differsFromBook, withChoices, withFile, withPreset } from "../../src/engine/core/rule-changes.ts";
import { calledShot } from "../../src/engine/sr2/called-shot.ts";
import { sr2 } from "../../src/engine/sr2/index.ts";
import { dodge } from "../../src/engine/sr2/resistance/dodge.ts";

const { rules } = sr2;
const fixed = { rule: "combat.dodge", option: "fixed" };
const waiting = [
  { rule: "weather.rain", option: "heavy", number: 3 },
  { rule: "combat.dodge", option: "acrobatic" },
];
const table = (choices = [], rulings = []) => ({ format: 1, ruleset: "sr2", choices, rulings });

describe("a stored choice", () => {
  it.each([99, 1, 4.5, "5", null, NaN])("falls back to the option's own number from %j", (number) => {
    expect(playable(rules, [{ ...fixed, number }])).toEqual([fixed]);
  });

  it("keeps a number within bounds", () => {
    expect(choiceOf(dodge, [{ ...fixed, number: 12 }]).number).toBe(12);
  });

  it("differs from the book when only its number does", () => {
    const book = { rule: calledShot.id, option: "book" };
    expect([4, 5].map((number) => differsFromBook(calledShot, [{ ...book, number }]))).toEqual([false, true]);
  });
});

describe("a disabled module's choices", () => {
  it("never reach the engine", () => {
    expect(playable(rules, waiting)).toEqual([]);
  });

  it.each([
    ["an edit", (before) => withChoices(before, rules, [fixed])],
    ["a preset", (before) => withPreset(before, sr2, "milliken")],
    ["a file", (before) => withFile(before, rules, table([fixed]))],
  ])("outlast %s, and return with the module", (_name, edit) => {
    const { choices } = edit(table(waiting));
    expect(choices).toEqual(expect.arrayContaining(waiting));
    expect(choiceOf(dodge, choices).option).toBe("fixed");
    const extended = { ...dodge, options: { ...dodge.options, acrobatic: { value: () => 3 } } };
    expect(choiceOf(extended, choices).option).toBe("acrobatic");
  });
});

describe("presets and files", () => {
  it("the book undoes an author's set, and leaves the rulings", () => {
    const before = table([], [{ title: "Cocked dice", text: "Roll again." }]);
    const milliken = withPreset(before, sr2, "milliken");
    expect(milliken.choices).toContainEqual({ rule: "combat.autofire", option: "highestDie" });
    expect(withPreset(milliken, sr2, "book")).toEqual(before);
  });

  it("the ShadowFAQ is no preset", () => {
    expect(() => withPreset(table(), sr2, "shadowFaq")).toThrow("unknownPreset");
  });

  it("a file rewords the rulings it names, keeps the others, and reports what changes", () => {
    const before = table(
      [fixed],
      [
        { title: "A", text: "old" },
        { title: "B", text: "kept" },
      ],
    );
    const after = withFile(before, rules, table([], [{ title: "A", text: "new" }]));
    expect(after.rulings.map(({ text }) => text)).toEqual(["new", "kept"]);
    expect(differences(rules, before, after)).toMatchObject({
      rules: [{ from: { option: "fixed", number: 4 }, to: { option: "book" } }],
      written: [{ title: "A" }],
      withdrawn: [],
    });
  });
});

describe("a typed number", () => {
  it.each([" 5 ", "5,0", "+5", 5])("reads %j as 5", (typed) => {
    expect(checkedChoice(rules, fixed.rule, "fixed", typed).number).toBe(5);
  });

  it.each([
    ["fixed", "13", "outOfBounds"],
    ["fixed", "4,5", "ruleWholeNumber"],
    ["fixed", "", "ruleWholeNumber"],
    ["book", "4", "takesNoNumber"],
    ["toString", undefined, "notAnOption"],
  ])("refuses %s at %j", (option, typed, reason) => {
    expect(() => checkedChoice(rules, fixed.rule, option, typed)).toThrow(reason);
  });
});
