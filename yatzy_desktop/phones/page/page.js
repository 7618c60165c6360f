// Draws what the table sends, and sends back taps. The table decides everything, and sends every word.
import { Line, kept } from "/line.js";

const $ = id => document.getElementById(id);
const words = JSON.parse($("words").textContent);
const say = (name, values) => words[name].replace(/\{(\w+)\}/g, (_, key) => values[key]);

// After a move, taps are ignored for this long: the second half of a double tap would meet a new position.
const SETTLE_MS = 400;
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const ONE_COLUMN_ROWS = 10;

let scene, you;          // as last sent
let closed = "connecting";
let inLobby = false;
let viewed = null;       // the seat whose card was asked for, until the next turn
let armed = null;        // a box that was tapped once for zero
let held = new Set();
let unanswered = 0;      // commands on their way, during which the holds shown are our own
let settling = false;
let noteTimer;

const ownSeats = () => you.seats.flatMap((seat, number) => (seat.own ? [number] : []));
const element = (tag, className = "", text = "") =>
  Object.assign(document.createElement(tag), { className, textContent: text });
const write = (node, text) => node.textContent === text || (node.textContent = text);

// Buttons stay focusable while they cannot be used, so that a screen reader keeps its place.
const allow = (button, allowed) => button.setAttribute("aria-disabled", !allowed);
function onTap(button, action) {
  button.onclick = () => button.getAttribute("aria-disabled") === "true" || action();
  return button;
}

// Children are changed in place, for the same reason.
function each(parent, items, make, update) {
  while (parent.children.length > items.length) parent.lastChild.remove();
  while (parent.children.length < items.length) parent.append(make());
  items.forEach((item, index) => update(parent.children[index], item, index));
}

function holding(tag, className, ...parts) {
  const node = element(tag, className);
  node.append(...parts.map(part => element("span", part)));
  return node;
}

function paintToken(node, seat) {
  node.className = `token colour${seat.colour}`;
  node.setAttribute("aria-hidden", true);
  write(node, seat.glyph);
}

function paintFace(node, face) {
  each(node, PIPS[face], () => element("i"), (pip, place) => (pip.className = `pip${place}`));
}

function note(text) {
  clearTimeout(noteTimer);
  write($("note"), text);
  noteTimer = setTimeout(() => write($("note"), ""), 4000);
}

function send(command) {
  if (!line.send(command)) return;
  unanswered++;
  armed = null;
  note("");
  if (command.do !== "hold") {
    settling = true;
    setTimeout(() => { settling = false; draw(); }, SETTLE_MS);
  }
  draw();
}
const move = (kind, seat, rest) => send({ do: kind, seat, at: you.seats[seat].at, ...rest });

function heard(message) {
  const [sceneBefore, youBefore] = [scene, you];
  if (message.device) unanswered = 0;
  if (message.done) unanswered = Math.max(0, unanswered - 1);
  if (message.scene) {
    ({ scene, you } = message);
    closed = "";
    follow(sceneBefore, youBefore);
  }
  if (!scene) return;
  if (!unanswered || scene.throw !== sceneBefore?.throw) held = new Set(scene.held);
  if (message.refusal) note(message.refusal);
  if (message.question) ask(message.question);
  draw();
  if (sceneBefore && scene.throw !== sceneBefore.throw && scene.dice[0]) tumble();
}

function follow(before, youBefore) {
  const count = sent => sent?.seats.filter(seat => seat.own && !seat.unnamed).length ?? 0;
  if (!before) inLobby = !count(you) && kept.watching !== kept.device;
  else if (count(you) !== count(youBefore)) inLobby = !count(you);
  const news = [];
  if (scene.turns[0]?.text !== before?.turns[0]?.text && scene.turns.length) news.push(`${scene.turns[0].text}.`);
  if (scene.throw !== before?.throw) {
    armed = null;
    if (!scene.pad) viewed = null;
    if (scene.dice[0]) news.push(say("dice", { dice: scene.dice.join(", ") }));
  }
  if (you.headline !== youBefore?.headline) news.push(you.headline);
  if (news.length) write($("spoken"), news.join(" "));
  const turnCame = you.toPlay && (!youBefore?.toPlay || scene.turn !== before.turn);
  // A browser buzzes only for someone who has touched the page.
  if (turnCame && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([120, 60, 120]);
  if (turnCame || scene.over !== before?.over) $("middle").scrollTop = 0;
}

function lost(why) {
  closed = why;
  $("question").close();
  draw();
}

function draw() {
  // While the table is only out of reach, the game stays in view.
  const screen = closed && !(closed === "connecting" && scene) ? "closed" : inLobby ? "lobby" : "table";
  if (screen === "closed") scene = you = undefined;
  for (const main of document.querySelectorAll("main")) {
    const opens = main.hidden && main.id === screen;
    main.hidden = main.id !== screen;
    if (opens) main.querySelector("h1").focus();
  }
  document.body.className = !closed && you.toPlay && screen === "table" ? "yourTurn" : "";
  document.title = closed ? "Yatzy" : `${you.headline} · Yatzy`;
  ({ closed: drawClosed, lobby: drawLobby, table: drawTable })[screen](!closed && !settling);
}

function drawClosed() {
  write($("why"), words[closed]);
  $("reopen").hidden = closed !== "elsewhere";
}

function drawLobby(live) {
  const people = you.seats.flatMap((seat, number) => (seat.person ? [number] : []));
  each($("chairs"), people, () => holding("button", "chair", "token", "name", "state"), (button, number) => {
    const [seat, { own, free }] = [scene.seats[number], you.seats[number]];
    paintToken(button.children[0], seat);
    write(button.children[1], seat.name);
    write(button.children[2], own ? words.yours : free ? "" : words.taken);
    button.setAttribute("aria-pressed", own);
    allow(button, live && (own || free));
    onTap(button, () => (own ? move("stand", number) : send({ do: "sit", seat: number, name: seat.name })));
  });
  const unnamed = you.seats.findIndex(seat => seat.unnamed);
  $("newcomer").hidden = !you.canJoin && unnamed < 0;
  write($("nameLabel"), unnamed < 0 ? words.newcomer : words.yourName);
  write($("nameDone"), unnamed < 0 ? words.join : words.save);
  $("newcomer").onsubmit = event => {
    event.preventDefault();
    const name = $("name").value;
    if (unnamed < 0) send({ do: "join", name });
    else move("name", unnamed, { name });
  };
  write($("watch"), ownSeats().length ? words.toTable : words.watch);
}

function drawTable(live) {
  const own = ownSeats();
  const following = own.includes(scene.turn) || !own.length ? scene.turn : own[0];
  const shown = viewed !== null && viewed < scene.seats.length ? viewed : following;
  $("name").value = "";
  write($("stage"), scene.stage);
  write($("headline"), closed ? words.connecting : you.headline);
  write($("match"), scene.match);
  $("match").hidden = !scene.match;
  drawPlayers(shown);
  drawCard(shown, live);
  drawDice();
  each($("turns"), scene.turns, () => holding("li", "", "token", "name", "faces"), (item, turn) => {
    paintToken(item.children[0], scene.seats[turn.seat]);
    write(item.children[1], turn.text);
    each(item.children[2], turn.dice, () => element("span", "die"), paintFace);
  });

  const regretful = [shown, ...own].find(seat => you.seats[seat].takeBack);
  $("takeBack").hidden = regretful === undefined;
  write($("takeBack"), you.seats[regretful]?.takeBack ?? "");
  $("latest").hidden = regretful !== undefined || scene.pad || scene.over || !own.length;
  write($("latest"), scene.turns[0]?.text ?? "");
  allow(onTap($("takeBack"), () => move("takeback", regretful)), live);
  $("roll").hidden = scene.pad || scene.over || !own.length;
  allow($("roll"), live && you.canRoll && held.size < scene.dice.length);
  const left = scene.rollsLeft;
  const counters = "●".repeat(left).padStart(scene.rollsInTurn, "○");
  write($("counters"), !you.toPlay ? "" : left > scene.rollsInTurn ? `● ${left}` : counters);
  write($("rollsLeft"), you.toPlay ? scene.rolls : "");
  $("rematch").hidden = !scene.over || !own.length;
  allow($("rematch"), live);
  shadeHiddenRows();
}

// A shadow over the card's edge shows that it goes on below the dice.
function shadeHiddenRows() {
  const overhang = $("card").getBoundingClientRect().bottom - $("middle").getBoundingClientRect().bottom;
  $("middle").classList.toggle("more", overhang > 8);
}

function drawPlayers(shown) {
  const order = scene.seats.map((_, number) => number);
  if (scene.over) order.sort((a, b) => (scene.seats[a].place ?? 9) - (scene.seats[b].place ?? 9));
  $("players").className = scene.over ? "ranking" : "";
  each($("players"), order, () => holding("button", "", "place", "token", "name", "total"), (button, number) => {
    const seat = scene.seats[number];
    write(button.children[0], String(seat.place ?? ""));
    paintToken(button.children[1], seat);
    write(button.children[2], seat.name);
    write(button.children[3], String(seat.total ?? "···"));
    button.className = seat.away ? "away" : seat.place === 1 ? "first" : "";
    button.setAttribute("aria-pressed", number === shown);
    button.setAttribute("aria-current", number === scene.turn && !scene.over);
    onTap(button, () => { viewed = number; draw(); });
  });
}

function drawCard(number, live) {
  const rows = scene.seats[number].rows;
  const lower = rows.findIndex((row, index) => index >= 6 && row.box);
  const split = lower > 0 && rows.length - lower <= ONE_COLUMN_ROWS ? lower : Math.ceil(rows.length / 2);
  const mine = you.seats[number].own && (scene.pad || you.toPlay);
  $("card").className = `paper colour${scene.seats[number].colour}`;
  $("card").setAttribute("aria-label", `${words.scorecard}: ${scene.seats[number].name}`);
  each($("card"), [rows.slice(0, split), rows.slice(split)], () => element("div"), (column, part) => {
    each(column, part, () => element("div"), (slot, row) => {
      const tag = row.box ? "button" : "p";
      if (slot.firstChild?.localName !== tag) slot.replaceChildren(holding(tag, "", "label", "value"));
      const node = slot.firstChild;
      node.className = `row ${row.look} ${row.box && row.box === armed ? "armed" : ""}`;
      write(node.children[0], row.label);
      write(node.children[1], row.text);
      if (!row.box) return;
      node.setAttribute("aria-label", row.spoken);
      allow(onTap(node, () => choose(number, row, rows)), live && mine && row.usable);
    });
  });
}

function choose(seat, row, rows) {
  if (scene.pad) return move("ask", seat, { box: row.box });
  if (row.look !== "zero" || armed === row.box || !rows.some(other => other.look === "preview"))
    return move("score", seat, { box: row.box });
  armed = row.box;
  note(say("confirmZero", { box: row.label }));
  draw();
}

function drawDice() {
  $("dice").hidden = scene.pad || scene.over;
  $("dice").className = `colour${scene.seats[scene.turn].colour}`;
  each($("dice"), scene.dice, () => element("button", "die"), (die, face, position) => {
    paintFace(die, face);
    die.classList.toggle("blank", !face);
    die.setAttribute("aria-label", say("die", { number: position + 1, face: face || "–" }));
    die.setAttribute("aria-pressed", held.has(position));
    allow(die, !closed && you.canHold);
    onTap(die, () => {
      if (!held.delete(position)) held.add(position);
      move("hold", scene.turn, { held: [...held] });
    });
  });
}

function tumble() {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  [...$("dice").children].forEach((die, position) => {
    const from = `translateY(-22px) rotate(${position % 2 ? 200 : -200}deg) scale(0.6)`;
    if (!held.has(position)) die.animate({ transform: [from, "none"] }, { duration: 320, easing: "ease-out" });
  });
}

function ask({ seat, box, title, written, scores, alike, saved, mostSaved }) {
  const at = you.seats[seat].at;
  const answer = (kind, rest) => {
    $("question").close();
    send({ do: kind, seat, at, box, ...rest });
  };
  const fill = (points, face = null) => answer("write", { points, alike: face, saved: mostSaved ? +$("saved").value : null });
  write($("questionTitle"), written === null ? title : `${title}, ${written}`);
  $("scores").replaceChildren(...scores.map(points => onTap(element("button", "", points), () => fill(points))));
  $("alikeTitle").hidden = !alike.length;
  $("alike").replaceChildren(...alike.map(({ face, points }) =>
    onTap(element("button", "", `${`${face}`.repeat(scene.dice.length)} · ${points}`), () => fill(points, face))));
  $("savings").hidden = !mostSaved;
  $("saved").replaceChildren(...Array.from({ length: mostSaved + 1 }, (_, count) => new Option(count, count)));
  $("saved").value = saved;
  $("erase").hidden = written === null;
  onTap($("erase"), () => answer("erase"));
  $("question").showModal();
  // The sheet may open under the finger that asked for it.
  const buttons = [...$("question").querySelectorAll("button")];
  buttons.forEach(button => allow(button, false));
  setTimeout(() => buttons.forEach(button => allow(button, true)), SETTLE_MS);
}

for (const node of document.querySelectorAll("[data-words]")) write(node, words[node.dataset.words]);
for (const node of document.querySelectorAll("[data-label]")) node.setAttribute("aria-label", words[node.dataset.label]);
onTap($("roll"), () => move("roll", scene.turn, { held: [...held] }));
onTap($("rematch"), () => move("rematch", ownSeats()[0]));
onTap($("toLobby"), () => { inLobby = true; draw(); });
onTap($("watch"), () => { inLobby = false; kept.watching = kept.device; draw(); });
onTap($("cancel"), () => $("question").close());
onTap($("reopen"), () => line.open());
$("middle").onscroll = shadeHiddenRows;
const line = new Line(heard, lost);
