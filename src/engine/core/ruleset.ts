import type { Area } from "./area.ts";
import type { Explosive } from "./blast/terms.ts";
import type { Bout, Card, Outcome, Party, Score, Slot, Test, TestPlan } from "./card.ts";
import type { Choices, Form } from "./form.ts";
import type { GmRules } from "./gm/index.ts";
import type { Initiative } from "./initiative/index.ts";
import type { LabExample } from "./lab/examples.ts";
import type { Amounts } from "./ledger.ts";
import type { Matchup, Odds, ResistedOdds } from "./odds.ts";
import type { Rule, RuleBook } from "./rules.ts";
import type { Phrase, Text } from "./text.ts";

/** Where a combatant stands in the fight. Each name is a ledger window: a new one refreshes what it counts. */
export interface Clock {
  pool: string | null;
  phase: string | null;
  /** Names the Combat Turn. Absent outside a fight. */
  turn?: string;
  /** Names the turn for which their initiative is rolled next. It is there before a fight begins, too. */
  nextRoll?: string;
  /** Names the whole fight. */
  fight?: string;
  /** How many Simple Actions the phase allows. */
  simpleActions: number;
}

export const OUT_OF_COMBAT: Clock = { pool: null, phase: null, simpleActions: 2 };

/** An actor as the engine sees it. Each ruleset adds its own ratings and gear. */
export interface Character {
  name: string;
  statuses: readonly string[];
  clock: Clock;
  /** False once unconscious or dead. */
  canAct: boolean;
  /** A vehicle in the tracker without its driver. It goes at their pace, but cannot spend their Karma or Edge. */
  standsIn?: boolean;
}

/** What anyone can see of a target. Their ratings stay with their owner until they answer. */
export interface Target {
  party: Party;
  statuses: readonly string[];
  /** Null where there is nothing to measure from. */
  metres: number | null;
  metresFromPrevious: number | null;
  /** The roller has targeted their own token. */
  isSelf?: boolean;
}

/** Everything that is known before a roll. */
export interface Attempt<Who> {
  character: Who;
  /** What is rolled: an attribute, a skill, a weapon's id. */
  subject: string;
  targets: readonly Target[];
  /** For a vehicle: itself, and then everyone in it. */
  aboard?: readonly Party[];
  /** For a procedure that `aimsAtPoint` or `spreads`: the scene around the point or the first target, if there is one. */
  area?: Area;
  form: Form;
  rules: RuleBook;
}

export interface Plan<Action = unknown> {
  title: Text;
  subtitle?: Text;
  notes: Phrase[];
  knownTo?: Card["knownTo"];
  /** What points are spent on, where nothing is rolled. The dialog says so before they are. */
  buys?: Text;
  /** It may summon an actor, which takes a GM online. */
  summons?: boolean;
  bouts: { action: TestPlan<Action>; opponent: Party | null; sharesDice?: boolean }[];
  /** Further bouts for whoever happens to stand near. Only the card shows them, since some may be hidden. */
  bystanders?: Plan["bouts"];
}

/** One kind of roll, from its choices to its outcome. Cards and dialogs serve every kind through this. */
export interface Procedure<Who = Character, Action = unknown, Response = unknown> {
  plan(attempt: Attempt<Who>): Plan<Action>;
  /** The opponent's test, for procedures that are resisted. Odds may ask for it before the action is rolled. */
  respond?(character: Who, action: TestPlan<Action> | Test<Action>, form: Form, rules: RuleBook): TestPlan<Response>;
  /** Whom a card offers as the opponent, if not everyone. `character` is absent where the viewer may not see it. */
  canAnswer?(character: Who | undefined, isHost: boolean): boolean;
  /** Any other test that an outcome awaits, such as a soak or drain. `bouts` is the whole card. */
  followUp?(
    character: Who,
    slot: Slot,
    bout: Bout<Action, Response>,
    form: Form,
    rules: RuleBook,
    bouts?: readonly Bout<Action, Response>[],
  ): TestPlan;
  /** It happens by the GM's word, so a player's card of this kind does nothing. */
  gmOnly?: boolean;
  /** With nothing targeted, it is aimed by a click on the scene. */
  aimsAtPoint?: boolean;
  /** It is aimed at a token, and may take in those around it. */
  spreads?: boolean;
  /** The plan of an explosive that no character sets off. */
  setOff?(explosive: Explosive, placing: Pick<Attempt<Who>, "targets" | "area" | "form" | "rules">): Plan<Action>;
  /** The terms of a bout after the GM has ruled on its opponent, or of a new bout for one who `joins` the card. */
  amend?(action: Test<Action>, form: Form, rules: RuleBook, joins: boolean): Action;
  /** The choices of an NPC that answers on its own. */
  automaticChoices?(character: Who, slot: Slot): Choices;
  /** Pure: the same bouts under the same rules always give the same outcomes. */
  resolve(bouts: readonly Bout<Action, Response>[], rules: RuleBook): Outcome[];
  /** The exact odds of a planned test, alone or against a planned response. */
  odds(action: TestPlan<Action>, rules: RuleBook, response?: TestPlan<Response>): Odds;
  /** The odds of a follow-up. Unless `seesOtherSide`, they may rest only on what the card shows everyone. */
  followUpOdds?(
    slot: Slot,
    bout: Bout<Action, Response>,
    test: TestPlan,
    rules: RuleBook,
    seesOtherSide: boolean,
  ): Odds | undefined;
  /** Present on every procedure that has `respond`. */
  resisted?: ResistedOdds<Action, Response>;
  /** Both sides from typed numbers and no characters, for trying rules out. */
  bare?(form: Form, rules: RuleBook): Matchup<Action, Response>;
}

/** A way to spend Karma or Edge on a roll that has been made. */
export interface LuckOffer {
  use: string;
  label: Phrase;
  /** What the button shows, where the label would not fit beside the other offers. */
  short?: Phrase;
  cost: Amounts;
  /** Asked first, when the cost is permanent. */
  confirm?: Phrase;
  /** Set when the one whom the roll was made for pays: the use that they lend to the roller. */
  lends?: string;
  /** Why the rules forbid it. A GM can overrule. */
  barred?: Phrase | undefined;
  /** The positions of the dice to roll again. */
  reroll: number[];
  /** Their kind of die, if not the ruleset's usual one. */
  rerollKind?: string;
  /** Dice to add to the test. */
  extra?: { group: string; count: number; kind?: string };
}

/** How a ruleset's rolls are made. It is most of a ruleset's code, so only a table that plays it downloads it. */
export interface Playbook<Who extends Character = Character> {
  procedures: Record<string, Procedure<Who>>;
  /** A test with typed numbers and no character. */
  bareTest: Procedure<unknown>;
  /** Its part in requested tests, links, and direct damage and healing. */
  gm: GmRules;
  /** The procedures that can have a Matrix host as their opponent. */
  forHosts?: string[];
  /** Ready experiments for the lab. Each rule that changes odds brings one. */
  labExamples?: LabExample[];
  luckOffers(character: Who, test: Test, score: Score): LuckOffer[];
  /** What a character can spend on a roll that an ally made for them. */
  luckForOthers?(character: Who, test: Test, score: Score, rules: RuleBook): LuckOffer[];
}

/** What every world needs of a ruleset from the start, to open its actors, encounters and rules. */
export interface Ruleset<Who extends Character = Character> {
  id: string;
  rules: Rule[];
  /** The kind of die that its tests roll, by its name in `src/dice`. */
  dieKind: string;
  /** The authors whose whole set can be switched on at once. */
  presets: string[];
  initiative: Initiative<Who>;
  /** It has a `surprise` procedure, which the tracker offers. */
  rollsForSurprise?: boolean;
  playbook(): Promise<Playbook<Who>>;
}
