// The connection to the table, which mends itself.

// The numbers are those of Goodbye in server.py. After any other, the page tries again.
const FINAL = { 4002: "uninvited", 4003: "full", 4004: "sentAway", 4005: "stopped", 4006: "elsewhere" };
const RETRY_MS = 1000;
const PATIENCE_MS = 4000;

// A browser may refuse to store anything. The seat then lasts only as long as the page.
export const kept = new Proxy({}, {
  get(memory, key) {
    try { return memory[key] ?? localStorage.getItem(key) ?? ""; } catch { return ""; }
  },
  set(memory, key, value) {
    memory[key] = value;
    try { localStorage.setItem(key, value); } catch { /* memory serves */ }
    return true;
  },
});

export class Line {
  #socket;
  #timer;

  // heard(message) gets what the table sends, and lost(why) a name from FINAL, or "connecting".
  constructor(heard, lost) {
    Object.assign(this, { heard, lost });
    // A phone that has slept cannot tell that its connection is dead.
    document.addEventListener("visibilitychange", () => document.hidden || this.open());
    addEventListener("online", () => this.open());
    addEventListener("hashchange", () => this.open());
    this.open();
  }

  open() {
    this.#drop();
    const socket = (this.#socket = new WebSocket(`ws://${location.host}/table`));
    const language = document.documentElement.lang;
    socket.onopen = () => this.send({ do: "hello", invitation: location.hash.slice(1), device: kept.device, language });
    socket.onmessage = event => {
      clearTimeout(this.#timer);
      const message = JSON.parse(event.data);
      if (message.device) kept.device = message.device;
      this.heard(message);
    };
    socket.onclose = event => this.#lose(FINAL[event.code]);
    this.#expectAnswer();
  }

  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    this.#expectAnswer();
    return true;
  }

  #expectAnswer() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(), PATIENCE_MS);
  }

  #lose(why) {
    this.#drop();
    this.lost(why ?? "connecting");
    if (!why) this.#timer = setTimeout(() => this.open(), RETRY_MS);
  }

  #drop() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }
}
