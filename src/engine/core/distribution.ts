/** The chance of each count from 0 up. It may be one part of a larger whole, and then adds up to less than 1. */
export type Distribution = readonly number[];

/** An open-ended tail is cut where less than this is left for each die, so below 1e-12 for 100 dice. */
const NEGLIGIBLE = 1e-14;

/** One total that a die can come to. */
export interface DieResult {
  total: number;
  chance: number;
}

/** A die whose top face rolls again, from its lowest total up. `totalOf` reads a chain of faces. */
export function openEndedDie(sides: number, totalOf: (faces: readonly number[]) => number): DieResult[] {
  const results: DieResult[] = [];
  const faces: number[] = [];
  for (let reached = 1; reached >= NEGLIGIBLE; reached /= sides) {
    const last = faces.length;
    for (let face = 1; face < sides; face++) {
      faces[last] = face;
      results.push({ total: totalOf(faces), chance: reached / sides });
    }
    faces[last] = sides;
  }
  return results.sort((a, b) => a.total - b.total);
}

/** Adds to the chance of one count, in a distribution that is still being built. */
export function addChance(chances: number[], count: number, chance: number): void {
  while (chances.length <= count) chances.push(0);
  chances[count] = (chances[count] ?? 0) + chance;
}

/** What one die scores. Neighbouring totals mostly score alike, and are added as one. */
export function scoresOf(die: readonly DieResult[], score: (total: number) => number): Distribution {
  const chances: number[] = [];
  let runScore = 0;
  let runChance = 0;
  die.forEach(({ total, chance }) => {
    const scored = score(total);
    if (scored !== runScore) {
      addChance(chances, runScore, runChance);
      runScore = scored;
      runChance = 0;
    }
    runChance += chance;
  });
  addChance(chances, runScore, runChance);
  return chances;
}

/** The chance of `least` or more. */
export function chanceFrom(chances: Distribution, least = 0): number {
  let total = 0;
  for (let count = least; count < chances.length; count++) total += chances[count] ?? 0;
  return total;
}

/** The sum of two independent counts, up to where the rest is negligible. */
export function plus(a: Distribution, b: Distribution): Distribution {
  const chances: number[] = [];
  let left = chanceFrom(a) * chanceFrom(b);
  for (let count = 0; left >= NEGLIGIBLE && count < a.length + b.length - 1; count++) {
    const end = Math.min(count + 1, a.length);
    let chance = 0;
    for (let i = Math.max(0, count - b.length + 1); i < end; i++) chance += (a[i] ?? 0) * (b[count - i] ?? 0);
    chances.push(chance);
    left -= chance;
  }
  return chances;
}

function timesByDoubling(die: Distribution, dice: number): Distribution {
  if (dice === 1) return die;
  const half = timesByDoubling(die, Math.floor(dice / 2));
  const even = plus(half, half);
  return dice % 2 === 0 ? even : plus(even, die);
}

/** J. C. P. Miller's recurrence for a power of a series: each chance follows from those before it, in one pass. */
function timesByRecurrence(die: Distribution, dice: number): Distribution {
  const blank = die[0] ?? 0;
  const chances = [blank ** dice];
  const most = dice * (die.length - 1);
  const enough = chanceFrom(die) ** dice - NEGLIGIBLE * dice;
  for (let count = 1, found = blank ** dice; found < enough && count <= most; count++) {
    let weighted = 0;
    for (let score = Math.min(count, die.length - 1); score > 0; score--) {
      weighted += ((dice + 1) * score - count) * (die[score] ?? 0) * (chances[count - score] ?? 0);
    }
    const chance = weighted > 0 ? weighted / (count * blank) : 0;
    chances.push(chance);
    found += chance;
  }
  return chances;
}

/** The sum of so many dice alike. The recurrence is faster, but its rounding errors grow unless most dice score 0. */
export function times(die: Distribution, dice: number): Distribution {
  if (dice === 0) return [1];
  return (die[0] ?? 0) >= chanceFrom(die, 1) ? timesByRecurrence(die, dice) : timesByDoubling(die, dice);
}

/** The chance that one count is exactly `lead` above another. The lead may be negative. */
export function chanceOfLead(a: Distribution, b: Distribution, lead: number): number {
  const end = Math.min(a.length, b.length + lead);
  let chance = 0;
  for (let i = Math.max(0, lead); i < end; i++) chance += (a[i] ?? 0) * (b[i - lead] ?? 0);
  return chance;
}

/** The chances of each grade that `gradeOf` gives to the lead of one count over another. */
export function byLead(a: Distribution, b: Distribution, gradeOf: (lead: number) => number): Distribution {
  // Against b's running total, the chance of exactly a lead becomes the chance of that lead or less.
  const orMore = atLeast(b, 0);
  const chances: number[] = [];
  let counted = 0;
  let grade = gradeOf(1 - b.length);
  for (let lead = 1 - b.length; lead < a.length; lead++) {
    const next = lead + 1 < a.length ? gradeOf(lead + 1) : undefined;
    if (next === grade) continue;
    const upToLead = chanceOfLead(a, orMore, lead) + chanceFrom(a.slice(0, Math.max(0, lead))) * (orMore[0] ?? 0);
    addChance(chances, grade, Math.max(0, upToLead - counted));
    counted = upToLead;
    grade = next ?? grade;
  }
  return chances;
}

/** A count that is already known. */
export function certainly(count: number): Distribution {
  const chances: number[] = [];
  addChance(chances, count, 1);
  return chances;
}

/** The chance of `least` or more, of one more than that or more, and so on. */
export function atLeast(chances: Distribution, least: number): number[] {
  const tails = chances.slice(least);
  for (let count = tails.length - 2; count >= 0; count--) tails[count] = (tails[count] ?? 0) + (tails[count + 1] ?? 0);
  return tails;
}

/** The part of a pool's scores in which its highest die means one thing. */
interface Band {
  meaning: number;
  scores: Distribution;
}

/**
 * A pool's scores, split by what its highest die means. The highest die is within a band when
 * every die is at or under the band's top, and not every die is under its bottom.
 */
export function byHighestDie(
  die: readonly DieResult[],
  dice: number,
  score: (total: number) => number,
  meaningOf: (highest: number) => number,
): Band[] {
  const meanings = die.map(({ total }) => meaningOf(total));
  const bands: Band[] = [];
  const capped: number[] = [];
  let under: Distribution = [];
  die.forEach(({ total, chance }, index) => {
    addChance(capped, score(total), chance);
    const meaning = meanings[index] ?? 0;
    if (meaning === meanings[index + 1]) return;
    const upToTop = times([...capped], dice);
    bands.push({ meaning, scores: upToTop.map((within, count) => Math.max(0, within - (under[count] ?? 0))) });
    under = upToTop;
  });
  return bands;
}
