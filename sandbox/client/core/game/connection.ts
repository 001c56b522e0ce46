import type { Data, Loose } from "../../../common/types.ts";
import { guarded, host, notify } from "../env.ts";

type Handlers = Record<string, (event: Data) => unknown>;

const LOST = "A conexão com a mesa de treino caiu. Recarregue a página.";

const pending = new Map<number, { resolve: (value: Loose) => void; reject: (error: Error) => void }>();
const backlog: Data[] = [];
let socket: WebSocket | undefined;
let handlers: Handlers | undefined;
let lastId = 0;

function dispatch(event: Data): void {
  const waiting = pending.get(event.reply);
  pending.delete(event.reply);
  if (event.error) {
    const error = new Error(event.error);
    notify(error);
    waiting?.reject(error);
  } else {
    const result = event.type ? guarded(() => handlers?.[event.type]?.(event)) : event.result;
    waiting?.resolve(result);
  }
}

/** Joins the table, and resolves to the world as it stands. Later changes wait for `listen`. */
export function connect(user?: string | null): Promise<Data> {
  return new Promise((resolve, reject) => {
    socket = new WebSocket(`ws://${location.host}/socket?user=${encodeURIComponent(user ?? "")}`);
    socket.addEventListener("message", ({ data }) => {
      const event = JSON.parse(data);
      if (event.type === "welcome") resolve(event);
      else if (event.type === "refused") reject(new Error(event.error));
      else if (event.type && !handlers) backlog.push(event);
      else dispatch(event);
    });
    socket.addEventListener("close", () => {
      reject(new Error(LOST));
      if (handlers) host.ui.notifications?.warn(LOST, { permanent: true });
      for (const waiting of pending.values()) waiting.reject(new Error(LOST));
      pending.clear();
    });
  });
}

export function listen(byType: Handlers): void {
  handlers = byType;
  for (const event of backlog.splice(0)) dispatch(event);
}

export function post(message: Data): void {
  if (!socket || socket.readyState !== socket.OPEN) throw new Error(LOST);
  socket.send(JSON.stringify(message));
}

/** Resolves once this browser has handled the resulting event, to what its handler returned. */
export function request(message: Data): Promise<Loose> {
  return new Promise((resolve, reject) => {
    post({ ...message, id: ++lastId });
    pending.set(lastId, { resolve, reject });
  });
}
