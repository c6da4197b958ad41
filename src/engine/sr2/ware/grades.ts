import { hundredths } from "../../core/modifiers.ts";

/** What a grade multiplies. The figures are ours. */
export const GRADES = {
  standard: { essence: 1, bodyIndex: 1, price: 1 },
  alpha: { essence: 0.8, bodyIndex: 1, price: 3 },
  beta: { essence: 0.6, bodyIndex: 1, price: 7 },
  cultured: { essence: 1, bodyIndex: 0.75, price: 4 },
};
export type Grade = keyof typeof GRADES;

interface WareCosts {
  essence: number;
  bodyIndex: number;
  price: number;
}

/** Ware as it is stored: what it costs at the standard grade. */
export type Ware = Partial<WareCosts> & { grade?: Grade };

export function costsOf({ essence = 0, bodyIndex = 0, price = 0, grade = "standard" }: Ware): WareCosts {
  const times = GRADES[grade];
  return {
    essence: hundredths(essence * times.essence),
    bodyIndex: hundredths(bodyIndex * times.bodyIndex),
    price: price * times.price,
  };
}

export function gradesFor({ bodyIndex }: Ware): Grade[] {
  return bodyIndex ? ["standard", "cultured"] : ["standard", "alpha", "beta"];
}
