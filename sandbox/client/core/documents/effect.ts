import type { Data, Loose } from "../../../common/types.ts";
import * as f from "../data/fields.ts";
import { TypeDataModel } from "../data/model.ts";
import { CONFIG, game, isV14 } from "../env.ts";
import { deepClone } from "../utils.ts";
import { CHANGE_TYPES } from "./changes.ts";
import { Document } from "./document.ts";
import * as s from "./schema.ts";

const optional = (): f.DataField => new f.StringField({ required: true, nullable: true, blank: false });

/** v14 only. */
export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): s.Fields {
    const value = new f.DataField({ required: true, nullable: true, initial: "" });
    const change = { key: s.text(), type: s.text("add"), value, phase: s.text("initial"), priority: s.number() };
    return { changes: new f.ArrayField(new f.SchemaField(change)) };
  }
}

function v13Fields(): s.Fields {
  const times = ["startTime", "seconds", "rounds", "turns", "startRound", "startTurn"].map((key) => [key, s.number()]);
  const change = { key: s.text(), value: s.text(), mode: s.number(2), priority: s.number() };
  return {
    changes: new f.ArrayField(new f.SchemaField(change)),
    duration: new f.SchemaField({ ...Object.fromEntries(times), combat: s.id() }),
  };
}

function v14Fields(): s.Fields {
  const start = { time: s.number(0), combat: s.id(), combatant: s.id(), round: s.number(), turn: s.number() };
  return {
    duration: new f.SchemaField({ value: s.number(), units: s.text("seconds"), expiry: optional(), expired: s.flag() }),
    start: new f.SchemaField(start, { nullable: true }),
    showIcon: s.number(1, { choices: [0, 1, 2] }),
  };
}

function fromV13(source: Data): void {
  if (Array.isArray(source.changes)) {
    const convert = ({ mode = 2, ...change }: Data): Data => ({ type: CHANGE_TYPES[mode], ...change });
    (source.system ??= {}).changes ??= source.changes.map(convert);
    delete source.changes;
  }
  const { duration } = source;
  const units = ["seconds", "rounds", "turns"].find((key) => typeof duration?.[key] === "number");
  if (!units) return;
  if (duration.value === undefined) Object.assign(duration, { value: duration[units], expiry: "turnStart" });
  duration.units ??= units;
  if (typeof duration.startTime === "number") {
    source.start ??= { time: duration.startTime, round: duration.startRound, turn: duration.startTurn };
  }
}

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";

  static override defineSchema(): s.Fields {
    return {
      ...s.common(),
      ...s.typed("ActiveEffect", "base"),
      ...(isV14() ? v14Fields() : v13Fields()),
      name: s.name(),
      img: s.image(),
      description: new f.HTMLField(),
      disabled: s.flag(),
      origin: optional(),
      tint: s.text("#ffffff"),
      transfer: s.flag(true),
      statuses: new f.SetField(s.name()),
      sort: s.number(0),
    };
  }

  static override migrateData(source: Data): Data {
    if (isV14()) fromV13(source);
    return source;
  }

  static override validateJoint(source: Data): void {
    if (isV14() && !source.system.changes) throw new Error(`The effect type "${source.type}" has no changes field.`);
  }

  static async fromStatusEffect(statusId: string, context: Data = {}): Promise<Loose> {
    const status = CONFIG.statusEffects.find((entry: Data) => entry.id === statusId);
    if (!status) throw new Error(`Invalid status id "${statusId}".`);
    const data = deepClone(status);
    data.name = game.i18n.localize(data.name);
    data.statuses = [...new Set([statusId, ...(data.statuses ?? [])])];
    return new this.implementation({ showIcon: 2, ...data }, context);
  }

  get isSuppressed(): boolean {
    return Boolean(this.system.isSuppressed ?? this.duration.expired);
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get target(): Loose {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }

  get isTemporary(): boolean {
    const { value, expiry, seconds, rounds, turns } = this.duration;
    return isV14() ? value !== null || !!expiry : (seconds ?? (rounds || turns)) > 0 || this.statuses.size > 0;
  }

  override async _preCreate(data: Data, options: Data, user: Data): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.parent?.documentName !== "Actor") return;
    const {
      round = null,
      turn = null,
      id: combat = null,
      combatant,
    } = game.combat?.started ? game.combat : ({} as Data);
    const time = game.time.worldTime;
    const start = isV14()
      ? { start: { time, round, turn, combat, combatant: combatant?.id ?? null, ...data.start } }
      : { duration: { startTime: time, startRound: round, startTurn: turn, ...data.duration } };
    this.updateSource({ ...start, transfer: false });
  }
}
