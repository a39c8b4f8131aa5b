// Liar's Dice on boardgame.io: node server.js PORT ROLLS_FILE [POSTGRES_URL]
const { readFileSync } = require("node:fs");
const { PostgresStore } = require("bgio-postgres");
const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const [port, rollsFile, databaseUrl] = process.argv.slice(2);

// So that both sides play the very same games. Looking dice up is cheaper than rolling them, and
// keeps a random generator out of the state that boardgame.io saves.
const rolls = JSON.parse(readFileSync(rollsFile));

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function setup({ ctx }, { script }) {
  const dice = Array(ctx.numPlayers).fill(5);
  return { script, dice, round: 1, hands: rolls[script][0], bids: [], reveal: null };
}

function bid({ G, playerID }, quantity, face) {
  const last = G.bids.at(-1) ?? { quantity: 0, face: 1 };
  const higher = face > last.face || (face === last.face && quantity > last.quantity);
  if (!higher || face > 6 || quantity < 1 || quantity > sum(G.dice)) return INVALID_MOVE;
  G.bids.push({ seat: Number(playerID), quantity, face });
}

function liar({ G, playerID }) {
  const last = G.bids.at(-1);
  if (!last) return INVALID_MOVE;
  const count = G.hands.flat().filter((die) => die === last.face).length;
  const loser = count >= last.quantity ? Number(playerID) : last.seat;
  G.reveal = { hands: G.hands, bid: last, count, loser };
  G.dice[loser] -= 1;
  G.hands = rolls[G.script][G.round] ?? [];
  G.round += 1;
  G.bids = [];
}

function next({ G, ctx }) {
  let seat = ctx.playOrderPos;
  do seat = (seat + 1) % ctx.numPlayers;
  while (!G.dice[seat]);
  return seat;
}

const game = {
  name: "liars-dice",
  setup,
  moves: { bid: { move: bid, client: false }, liar: { move: liar, client: false } },
  turn: { maxMoves: 1, order: { first: () => 0, next } },
  endIf: ({ G }) => G.dice.filter(Boolean).length === 1 && { winner: G.dice.findIndex(Boolean) },
  playerView: ({ G: { hands, ...open }, playerID }) => ({ ...open, hand: hands[playerID] }),
  disableUndo: true,
};

const db = databaseUrl && new PostgresStore(databaseUrl, { logging: false });
Server({ games: [game], db, origins: false }).run(
  { port: { port: Number(port), host: "127.0.0.1" } },
  () => console.log("The peer is listening."),
);
