import { describe, expect, it } from "vitest";
import { AGE_JOURNEYS } from "#age/journey/rules/travel.ts";
import { ALPHA_JOURNEYS } from "#alpha/journey/rules/travel.ts";
import { coveredAfter, dayOf, needsOn, paceOf, scheduleOf } from "#engine/journey/journey.ts";
import { ageCharacter, ageWorld, alphaCharacter, alphaWorld, item } from "../support/memory.js";

const HOUR = 3600;
const route = (given) => ({ distance: 80, way: "foot", speed: 10, hours: 8, rough: false, fed: true, ...given });

describe("a journey's time", () => {
  it.each([
    [{ distance: 10 }, 4, { hours: 2.5, days: 1, nights: 0 }],
    [{ distance: 32 }, 4, { hours: 8, days: 1, nights: 0 }],
    [{ distance: 33 }, 4, { hours: 24.25, days: 2, nights: 1 }],
    [{ distance: 80 }, 4, { hours: 52, days: 3, nights: 2 }],
    [{ distance: 88 }, 11 / 3, { hours: 56, days: 3, nights: 2 }],
    [{ distance: 480, hours: 24 }, 10, { hours: 48, days: 2, nights: 2 }],
    [{ distance: 0.1 }, 900, { hours: 1 / 60, days: 1, nights: 0 }],
  ])("%o at %d km/h is the sum of its days", (given, kmh, { hours, days, nights }) => {
    expect(scheduleOf(route(given), kmh)).toMatchObject({ seconds: hours * HOUR, days, nights });
    const each = Array.from({ length: days }, (_, done) => dayOf(route(given), kmh, done));
    expect(each.reduce((sum, { seconds }) => sum + seconds, 0)).toBe(hours * HOUR);
    expect(each.filter(({ hasNight }) => hasNight)).toHaveLength(nights);
    expect(coveredAfter(route(given), kmh, days)).toBeCloseTo(given.distance);
  });

  it("leaves a night's sleep up to 16 hours a day, and always to passengers", () => {
    const sleeps = (given) => needsOn(route(given)).sleeps;
    expect([{ hours: 16 }, { hours: 17 }, { hours: 24, way: "vehicle" }].map(sleeps)).toEqual([true, false, true]);
  });
});

describe("V7: the pace in 3D&T", () => {
  const world = alphaWorld([
    alphaCharacter("hero", "Luna", { H: 3, R: 1 }),
    alphaCharacter("hero", "Tato", { H: 2, R: 3 }),
  ]);
  const pace = (given) => paceOf(ALPHA_JOURNEYS, world.snapshot, ["Tato", "Luna"], route(given));

  it.each([
    [{}, 10, "Luna"],
    [{ rough: true }, 5, "Luna"],
    [{ way: "swim" }, 5, "Luna"],
    [{ way: "climb" }, 2.5, "Luna"],
    [{ way: "vehicle", speed: 80 }, 80, null],
  ])("%o is %d km/h", (given, kmh, slowest) => expect(pace(given)).toEqual({ kmh, slowest }));

  it("refuses flight to those without it, and more than 60 days", () => {
    expect(() => pace({ way: "fly" })).toThrow("Journey.Unable");
    expect(pace({ distance: 4800 }).kmh).toBe(10);
    expect(() => pace({ distance: 4801 })).toThrow("Journey.TooLong");
  });
});

describe("H13: the pace in AGE", () => {
  const anvils = item("age-gear", "Bigorna", { weight: 50, quantity: 9 });
  const world = ageWorld([
    ageCharacter("hero", "Iara", { dexterity: 5 }),
    ageCharacter("hero", "Bento", { dexterity: 2 }),
    ageCharacter("hero", "Mula", { dexterity: 2, strength: 2 }, { items: [anvils] }),
  ]);
  const pace = (members, given) => paceOf(AGE_JOURNEYS, world.snapshot, members, route(given));

  it("is a third of the slowest movement", () => expect(pace(["Iara", "Bento"])).toEqual({ kmh: 4, slowest: "Bento" }));

  it("takes the overloaded only as passengers", () => {
    expect(() => pace(["Iara", "Mula"])).toThrow("Journey.Unable");
    expect(pace(["Iara", "Mula"], { way: "vehicle" }).kmh).toBe(10);
  });
});
